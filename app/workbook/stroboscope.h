// Several frames → one overlay of where things have been, will be, and were in the previous version.
#pragma once

#include "protocol/frame.h"

#include <map>

namespace cuaderno {

/// By frame number.
using Exposures = std::map<int, Frame>;

/// Primitives of the paths layer. What is already in sight at `moment`, or the same in both versions, is left
/// out.
Frame stroboscope(const Exposures& current, const Exposures& previous, int moment);

} // namespace cuaderno
