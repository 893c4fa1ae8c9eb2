// The colours that are written out in a line of code.
#pragma once

#include "protocol/frame.h"

#include <QList>
#include <QString>

namespace cuaderno {

struct ColorLiteral {
    qsizetype start = 0;
    QString text;
    Argb color = 0;
};

/// Each "Color::Rojo", and each rgb() of three plain numbers.
QList<ColorLiteral> colorsIn(const QString& line);

/// The named colours of juego.h.
const QList<ColorLiteral>& namedColors();

/// Its name if it has one; otherwise a call of rgb().
QString codeFor(Argb color);

} // namespace cuaderno
