// The C and C++ libraries' clocks, sleeps and entropy, made to follow the frame number and the seed.
#pragma once

#include "runtime/native/substitutes.h"

namespace cuaderno::runtime {

Substitutes clockSubstitutes();

} // namespace cuaderno::runtime
