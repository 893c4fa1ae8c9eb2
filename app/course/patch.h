// The changes of a .diff file: what `diff -u` writes, or the same by hand without line numbers.
#pragma once

#include "files/file_problem.h"

namespace cuaderno {

/// Each hunk goes where its old lines are, which must be one place. `path` is the patch's, for messages.
Result<QString> applyPatch(const QString& text, const QString& patch, const QString& path);

} // namespace cuaderno
