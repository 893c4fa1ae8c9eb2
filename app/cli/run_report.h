// How `cuaderno run` prints where a run stands.
#pragma once

#include "session/session.h"

namespace cuaderno::cli {

/// One line on standard output.
void printAsJson(const RunState& run, bool withVariables);

/// The game's output on standard output; diagnostics and a summary on standard error.
void printAsText(const RunState& run, bool withVariables);

} // namespace cuaderno::cli
