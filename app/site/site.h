// Course → static site.
#pragma once

#include "course/course.h"

#include <QMap>

namespace cuaderno {

/// By path, relative to the site's root.
using SiteFiles = QMap<QString, QByteArray>;

struct SiteOptions {
    bool hasSolutions = false;
    ProgressReporter onProgress;
};

struct Site {
    SiteFiles files;
    /// The games that cannot be played in it, and why.
    QList<FileProblem> warnings;
};

/// The whole site, in memory, so that a failure leaves nothing half written. Blocks until it is done.
tl::expected<Site, QList<FileProblem>> buildSite(const Course& course, const SiteOptions& options);

} // namespace cuaderno
