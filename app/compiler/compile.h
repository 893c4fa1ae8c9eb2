// Runs Clang in this process.
#pragma once

#include "compiler/toolchain.h"

#include <functional>

namespace cuaderno::compiler {

/// If the process ends after the build, freeing its memory would only delay the answer.
enum class Memory : std::uint8_t { Left, Freed };

/// Compiles the request, on top of the precompiled header at `precompiled` unless that is empty.
/// Nothing if Clang cannot load that header. `afterParsing` runs once Clang needs no more files.
std::optional<BuildResult> compile(const Toolchain& toolchain, const BuildRequest& request,
                                   const std::string& precompiled, Memory memory,
                                   const std::function<void()>& afterParsing);

/// Writes the precompiled form of some #include lines to standard output.
bool precompile(const Toolchain& toolchain, const std::string& includes);

} // namespace cuaderno::compiler
