// Something wrong with a program, found while building it or while running it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace cuaderno {

enum class Severity : std::uint8_t { Warning, Error };

struct SourceLocation {
    std::string file;
    int line = 0;   ///< From 1; 0 when there is none.
    int column = 0; ///< From 1. Helpers count bytes, and the session turns them into code points.
    bool operator==(const SourceLocation&) const = default;
};

/// Part of a fix that the compiler proposes: new text for a stretch of one file.
struct Replacement {
    SourceLocation begin;
    SourceLocation end;
    std::string text;
    bool operator==(const Replacement&) const = default;
};

/// A call of one of the learner's functions that was under way.
struct Call {
    std::string function;
    SourceLocation location;
    /// Its simple variables: "fila = 3, col = 11".
    std::string values;
    bool operator==(const Call&) const = default;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    /// Clang's name for it ("err_expected") or ours ("null-pointer"): the key to its explanation.
    std::string id;
    /// The technical wording, in English.
    std::string message;
    /// The names and values involved, for the explanation to quote.
    std::vector<std::string> arguments{};
    SourceLocation location{};
    std::vector<Replacement> fix{};
    /// For a fault at run time, innermost first.
    std::vector<Call> stack{};
    /// Its line of source, on either side of the column. The session fills these in.
    std::string textBefore{};
    std::string textAfter{};
    bool operator==(const Diagnostic&) const = default;
};

enum class Status : std::uint8_t { Running, Finished, CompileError, Crashed, Hung, Limit, Blocked };

/// The status's name in JSON.
const char* nameOf(Status status);

constexpr bool isFault(Status status) {
    return status != Status::Running && status != Status::Finished;
}

/// Faults that both the runner and the session that watches it can detect.
namespace faults {
Diagnostic hang(int frame);
Diagnostic fileLimit();
} // namespace faults

} // namespace cuaderno
