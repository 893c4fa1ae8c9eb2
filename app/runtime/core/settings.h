// The numbers that a program leaves to a slider.
#pragma once

#include "protocol/observation.h"

namespace cuaderno::runtime {

/// For a recording's `set`, which may come before the program first asks for that name.
void chooseSetting(std::string_view name, float value);

/// Those that the program has asked for so far, in that order.
std::vector<Setting> settingsInUse();

} // namespace cuaderno::runtime
