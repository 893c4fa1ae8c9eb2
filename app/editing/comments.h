// Turns lines of code into comments and back.
#pragma once

#include <QString>

namespace cuaderno {

/// Uncomments the lines if all of them are comments; otherwise comments them all, at one column.
QString withCommentsToggled(const QString& lines);

} // namespace cuaderno
