// The reference of juego.h, which Doxygen writes when Cuaderno is built.
#pragma once

#include "site/site.h"

namespace cuaderno {

struct ApiReference {
    SiteFiles files;
    /// Each name's address, from the site's root.
    QMap<QString, QString> addresses;
};

Result<ApiReference> loadApiReference();

} // namespace cuaderno
