// The learner's variables at this instant.
#pragma once

#include "runtime/native/code_map.h"
#include "runtime/native/datum.h"

namespace cuaderno::runtime {

struct Variable {
    const VariableInfo* info;
    Datum datum;
};

/// Where a function is, which decides which of its variables have a value.
enum class Stance : std::uint8_t {
    Running,
    /// At the loop's condition: the variables of its body have just gone, and are worth seeing.
    BetweenFrames,
    /// Past its destructors.
    Returning,
};

/// In order of declaration.
std::vector<Variable> localsOf(const CodeMap& code, const Activation& call, Stance stance);

/// The globals, then main's own, then the constants of both. A name that is hidden by another is left out.
std::vector<Variable> visibleVariables(const CodeMap& code, Stance stance);

/// Their parts too, up to the limits.
std::vector<Value> listValues(const std::vector<Variable>& variables);

/// Empty if there is no such value now.
std::string textAtPath(const std::vector<Variable>& variables, const ValuePath& path);

} // namespace cuaderno::runtime
