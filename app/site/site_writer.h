// Puts a site in a folder that may also hold other people's files.
#pragma once

#include "site/site.h"

namespace cuaderno {

/// Replaces or removes only what an earlier export wrote. If anything else is in the way, writes nothing.
Result<void> writeSite(const SiteFiles& files, const QString& folder);

} // namespace cuaderno
