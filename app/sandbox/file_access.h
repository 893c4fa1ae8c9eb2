// Which folders a process may touch, enforced by Landlock.
#pragma once

#include <string>
#include <vector>

namespace cuaderno::sandbox {

struct FileAccess {
    std::vector<std::string> readable{};
    std::vector<std::string> writable{};
};

bool hasLandlock();

/// Denies everything outside these folders, for good. False on a kernel without Landlock, where it
/// does nothing. Throws std::system_error if Landlock is there and refuses.
bool restrictFileAccess(const FileAccess& access);

} // namespace cuaderno::sandbox
