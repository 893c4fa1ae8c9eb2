#include "protocol/diagnostic.h"

#include "protocol/limits.h"

#include <array>

namespace cuaderno {

const char* nameOf(Status status) {
    constexpr std::array names{"running", "finished", "compile-error", "crashed", "hung", "limit", "blocked"};
    return names.at(static_cast<std::size_t>(status));
}

Diagnostic faults::hang(int frame) {
    const std::string seconds = std::to_string(limits::frameTime.count());
    return {Severity::Error,
            frame == 0 ? "hang-before-loop" : "hang",
            "one frame took more than " + seconds + " s of CPU time",
            {seconds}};
}

Diagnostic faults::fileLimit() {
    return {Severity::Error,
            "file-limit",
            "the program wrote too much to its folder",
            {std::to_string(limits::privateFolderBytes / limits::mebibyte),
             std::to_string(limits::privateFolderEntries)}};
}

} // namespace cuaderno
