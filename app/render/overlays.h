// A choice of overlays to paint.
#pragma once

#include "protocol/frame.h"

#include <QString>

#include <optional>
#include <set>

namespace cuaderno {

using Overlays = std::set<Layer>;

/// From a list such as "hitboxes,timers". Nothing if it holds any other name.
std::optional<Overlays> parseOverlays(const QString& list);

} // namespace cuaderno
