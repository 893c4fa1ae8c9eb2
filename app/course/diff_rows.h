// The differences between two versions of a program, for a template.
#pragma once

#include <QVariant>

namespace cuaderno {

/// Each has its kind, sign, number and code.
QVariantList diffRows(const QString& earlier, const QString& later);

} // namespace cuaderno
