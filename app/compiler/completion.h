// Names and signatures for the place where the learner is typing.
#pragma once

#include "protocol/assistance.h"

namespace clang {
class CompilerInstance;
}

namespace cuaderno::compiler {

std::vector<Symbol> complete(clang::CompilerInstance& instance, const Question& question);

} // namespace cuaderno::compiler
