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

struct Diagnostic {
    Severity severity = Severity::Error;
    /// Clang's name for it ("err_expected") or ours ("null-pointer"): the key to its explanation.
    std::string id;
    /// The technical wording, in English.
    std::string message;
    /// The names and values involved, for the explanation to quote.
    std::vector<std::string> arguments{};
    SourceLocation location{};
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
