// Where a fault happened, through which calls, and with what values.
#pragma once

#include "runtime/native/code_map.h"

namespace cuaderno::runtime {

/// The innermost place in the learner's code on the current call stack.
SourceLocation locateCaller(const CodeMap& code);

void addContext(Diagnostic& fault, const CodeMap& code);

} // namespace cuaderno::runtime
