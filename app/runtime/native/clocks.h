// The C and C++ libraries' clocks, sleeps and entropy, made to follow the frame number and the seed.
#pragma once

#include "runtime/native/substitutes.h"

#include <chrono>

namespace cuaderno::runtime {

// As the program reads them, which in a classic listing takes time.
std::chrono::nanoseconds steadyNow();
std::chrono::nanoseconds calendarNow();

Substitutes clockSubstitutes();

} // namespace cuaderno::runtime
