// A number in a line of code, and how to write a nearby one in the same style.
#pragma once

#include <QString>

#include <optional>

namespace cuaderno {

struct NumberLiteral {
    /// In the line, with its sign if it has one of its own.
    qsizetype start = 0;
    QString text;
    /// In "a-3", a negative number needs a space before it.
    bool followsMinus = false;

    /// Moved by that many units of its last digit. Base, decimals, exponent and suffix stay as they are.
    QString nudged(qint64 steps) const;
};

/// The number that covers the character at `index`.
std::optional<NumberLiteral> numberAt(const QString& line, qsizetype index);

} // namespace cuaderno
