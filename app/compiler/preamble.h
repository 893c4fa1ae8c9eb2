// Finds the part of a source that can be precompiled.
#pragma once

#include <string>

namespace cuaderno::compiler {

/// The `#include <...>` lines that open a source, up to the first thing that could change their meaning.
/// Precompiling exactly these, and no more, keeps a program to the names that it asked for.
std::string preambleOf(const std::string& source);

} // namespace cuaderno::compiler
