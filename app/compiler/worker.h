// A process for one build, forked and warmed up before that build is asked for.
#pragma once

#include "compiler/confined_child.h"

namespace cuaderno::compiler {

class Worker {
public:
    /// A worker whose build will start from this precompiled header, or from none if it is empty.
    Worker(const Toolchain& toolchain, std::string precompiled, bool warmUp);
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    const std::string& precompiled() const { return m_precompiled; }
    /// Becomes readable when the build has ended, in whatever way.
    int descriptor() const { return m_channel; }
    /// Before start(): whether something has killed the worker while it waited.
    bool hasDied() const;

    void start(const BuildRequest& request);
    /// A failed build if the worker died. Nothing if its precompiled header was unusable.
    std::optional<BuildResult> finish();

private:
    std::string m_precompiled;
    int m_channel = -1;
    std::optional<ConfinedChild> m_child;
    std::uint32_t m_serial = 0;
};

} // namespace cuaderno::compiler
