// The differences between two versions of a program, for a StyledText.
#pragma once

#include <QString>

namespace cuaderno {

QString diffHtml(const QString& earlier, const QString& later);

} // namespace cuaderno
