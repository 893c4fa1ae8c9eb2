// A confined process that builds. A fresh fork spends much of its first build on page faults.
#pragma once

#include "compiler/confined_child.h"

namespace cuaderno::compiler {

enum class Duty : std::uint8_t {
    OneBuild,
    OneWarmBuild, ///< It takes those faults with a throwaway build, while it waits.
    ManyBuilds,   ///< It takes them once.
};

class Worker {
public:
    /// A worker whose build will start from this precompiled header, or from none if it is empty.
    Worker(const Toolchain& toolchain, std::string precompiled, Duty duty);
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
    /// After finish(): whether it died in a build that was not its first.
    bool wasWornOut() const { return m_hasEnded && m_builds > 1; }

private:
    std::string m_precompiled;
    int m_channel = -1;
    std::unique_ptr<ConfinedChild> m_child;
    std::uint32_t m_serial = 0;
    int m_builds = 0;
    bool m_hasEnded = false;
};

} // namespace cuaderno::compiler
