// The processes that build: one that holds a preamble as a live syntax tree, and a confined fork of it
// for each job.
#pragma once

#include "compiler/confined_child.h"
#include "compiler/job.h"
#include "sandbox/channel_pair.h"

namespace cuaderno::compiler {

class HeaderProcess {
public:
    /// Its workers start from this precompiled form of the preamble, or from none if its path is empty.
    HeaderProcess(const Toolchain& toolchain, const std::string& preamble, std::string precompiled);

    const std::string& precompiled() const { return m_precompiled; }
    int descriptor() const { return m_channel.ours(); }

private:
    std::string m_precompiled;
    sandbox::ChannelPair m_channel;
    ConfinedChild m_child;
};

class Worker {
public:
    explicit Worker(const HeaderProcess& headers);

    /// Becomes readable when the job has ended, in whatever way.
    int descriptor() const { return m_channel.ours(); }
    /// Before start(): false if its header process has gone, or if something has killed the worker while it
    /// waited.
    bool isReady() const;

    void start(const Job& job) const;
    /// A failed build if the worker died.
    Outcome finish();
    /// After that: whether it died through no fault of its job.
    bool wasKilled() const;

private:
    sandbox::ChannelPair m_channel;
    std::optional<ConfinedChild> m_child;
    int m_status = 0;
};

/// Compiles a throwaway program in this process. Its forks inherit all that Clang sets up on first use.
void warmUp(const Toolchain& toolchain);

} // namespace cuaderno::compiler
