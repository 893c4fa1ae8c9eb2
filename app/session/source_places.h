// A diagnostic's place, as a reader of the source would give it.
#pragma once

#include "session/program.h"

namespace cuaderno {

/// Turns columns in bytes, as the helpers give them, into columns in characters, and adds the text around
/// them.
void placeInSource(std::vector<Diagnostic>& diagnostics, const Program& program);

} // namespace cuaderno
