// Puts a site in a folder, without ever touching a file that it did not write.
#pragma once

#include "site/site.h"

namespace cuaderno {

/// If it fails or is interrupted, what was there stays whole.
Result<void> writeSite(const SiteFiles& files, const QString& folder);

tl::unexpected<FileProblem> notOursToOverwrite(const QString& path);

} // namespace cuaderno
