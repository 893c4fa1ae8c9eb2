// What the editor asks the compiler about a source, and what it gets back.
#pragma once

#include "protocol/diagnostic.h"

namespace cuaderno {

struct Question {
    enum class Kind : std::uint8_t {
        Complete,  ///< The names that could go at a place, where `prefix` has been typed.
        Signature, ///< The functions whose arguments are being typed at a place.
        Describe,  ///< What the name at a place stands for.
        Reference, ///< Everything in juego.h.
        Format,
    };

    Kind kind = Kind::Complete;
    /// Its column counts bytes.
    SourceLocation place{};
    std::string prefix{};
};

struct Symbol {
    std::string name;
    std::string declaration{};
    /// Its comment, in Markdown.
    std::string documentation{};
    /// Line 0 unless it is in the learner's own files.
    SourceLocation definition{};
    /// The bytes of the declaration that are the argument being typed.
    std::uint32_t argumentBegin = 0;
    std::uint32_t argumentEnd = 0;
};

struct Answer {
    std::vector<Symbol> symbols;
    std::string formatted;
};

} // namespace cuaderno
