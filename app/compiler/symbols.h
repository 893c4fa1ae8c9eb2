// A declaration, as the editor shows it.
#pragma once

#include "protocol/assistance.h"

#include <optional>

namespace clang {
class NamedDecl;
}

namespace cuaderno::compiler {

/// In the order in which completions are offered.
enum class Provenance : std::uint8_t { Learner, Api, Keyword, Library };

Provenance provenanceOf(const clang::NamedDecl& declaration);

/// `argument` is the index of the parameter to mark, if it is a function's.
Symbol symbolOf(const clang::NamedDecl& declaration, std::optional<unsigned> argument = {});

} // namespace cuaderno::compiler
