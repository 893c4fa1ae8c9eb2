// Frame → QPainter. The game is painted at its own size and enlarged once; overlays go on top at the
// device's resolution.
#pragma once

#include "protocol/overlay_style.h"
#include "render/overlays.h"

#include <QImage>
#include <QPen>

class QPainter;

namespace cuaderno {

/// In game pixels: the screen, and the timers' strip if that overlay is on.
QSize pictureSize(const Frame& frame, const Overlays& overlays);

/// `scale` is the painter's units per game pixel.
void paintFrame(QPainter& painter, const Frame& frame, const Overlays& overlays, QPointF corner, qreal scale);

void paintOverlays(QPainter& painter, const Frame& frame, const Overlays& overlays, QPointF corner,
                   qreal scale);

/// The topmost of the game's own primitives that really covers a pixel, or null.
const Primitive* primitiveAt(const Frame& frame, QPoint pixel);

/// The picture enlarged by a whole factor, to about 960 pixels across.
QImage snapshot(const Frame& frame, const Overlays& overlays);
QByteArray snapshotAsPng(const Frame& frame, const Overlays& overlays);

/// The pen for an overlay's lines, whose usual width is `width`.
QPen overlayPen(overlay::Style style, qreal width);

} // namespace cuaderno
