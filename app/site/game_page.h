// A learner's own game as one HTML file, to send to a friend.
#pragma once

#include "files/file_problem.h"

namespace cuaderno {

Result<QByteArray> buildGamePage(const QString& programFile);

/// It replaces only a page that was exported before.
Result<void> writeGamePage(const QByteArray& page, const QString& path);

} // namespace cuaderno
