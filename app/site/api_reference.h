// The reference of juego.h, made by Doxygen.
#pragma once

#include "site/site.h"

namespace cuaderno {

Result<SiteFiles> buildApiReference();

} // namespace cuaderno
