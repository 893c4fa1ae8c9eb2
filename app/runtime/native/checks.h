// Where the compiler's run-time checks, the library's assertions and uncaught exceptions end up.
#pragma once

#include "runtime/native/substitutes.h"

namespace cuaderno::runtime {

void catchUncaughtExceptions();
Substitutes checkSubstitutes();

} // namespace cuaderno::runtime
