// Loads a module into this process, and links it to the functions that it imports. That takes no file.
#pragma once

#include "runtime/native/code_map.h"
#include "runtime/native/substitutes.h"

namespace cuaderno::runtime {

struct LoadedGame {
    CodeMap code;
    /// The game can run only if there are none.
    std::vector<Diagnostic> errors{};
    std::vector<void (*)()> initializers{};
    int (*main)(int, char**) = nullptr;
};

/// Runs none of the module's code. Its undefined names resolve to a substitute, or else to this process.
LoadedGame loadGame(const Module& module, const Substitutes& substitutes);

} // namespace cuaderno::runtime
