// The grid overlay, which needs nothing from the game but the size of its screen.
#pragma once

#include <QTransform>

#include <optional>

class QPainter;

namespace cuaderno {

/// With the coordinates of `pointer`, if there is one. `toTarget` maps game pixels to the painter's units.
void paintGrid(QPainter& painter, QSize screen, const QTransform& toTarget, std::optional<QPoint> pointer);

} // namespace cuaderno
