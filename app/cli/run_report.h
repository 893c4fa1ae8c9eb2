// How `cuaderno run` prints where a run stands.
#pragma once

#include "session/session.h"

namespace cuaderno::cli {

/// What to print besides the usual.
struct Extras {
    bool variables = false;
    bool draws = false;
};

/// One line on standard output.
void printAsJson(const RunState& run, Extras extras);

/// The game's output on standard output; diagnostics and a summary on standard error.
void printAsText(const RunState& run, Extras extras);

} // namespace cuaderno::cli
