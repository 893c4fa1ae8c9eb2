// Precompiled preambles, kept on disk from one start of the application to the next.
#pragma once

#include "compiler/toolchain.h"

#include <filesystem>
#include <map>

namespace cuaderno::compiler {

class HeaderCache {
public:
    explicit HeaderCache(std::filesystem::path folder);

    /// The file for a preamble, which is built first if need be. Empty if there can be none: the preamble
    /// is empty or has errors, or the folder is not writable.
    std::string precompiled(const Toolchain& toolchain, const std::string& preamble);

private:
    void evictOldest() const;

    std::filesystem::path m_folder;
    /// When to try again those that have failed: the cause may have been a full disk.
    std::map<std::filesystem::path, std::chrono::steady_clock::time_point> m_nextTry;
};

} // namespace cuaderno::compiler
