// Finds a worker for each job: it keeps a header process for each of the latest preambles, and starts again
// whatever has been killed.
#pragma once

#include "compiler/header_cache.h"
#include "compiler/worker.h"

#include <list>

namespace cuaderno::compiler {

class WorkerPool {
public:
    /// Blocks until a descriptor can be read. False if its job is no longer wanted.
    using Wait = std::function<bool(int descriptor)>;

    /// The toolchain must outlive it. Call clear() when that changes.
    WorkerPool(const Toolchain& toolchain, const std::string& cacheFolder, std::size_t preamblesKept);

    /// Nothing if `wait` gives up.
    std::optional<Outcome> run(const Job& job, const Wait& wait);
    /// Has a worker ready for another job like the last.
    void prepareSpare();
    /// Ends the last job's worker. That takes a moment, so it is left until the answer has gone.
    void dismiss() { m_busy.reset(); }
    void clear();

private:
    void hireFor(const std::string& preamble);
    bool hire(const std::string& preamble, const std::string& precompiled);

    const Toolchain& m_toolchain;
    HeaderCache m_cache;
    std::size_t m_preamblesKept;
    /// The latest first. The spare worker is one of its forks.
    std::list<HeaderProcess> m_headers;
    std::unique_ptr<Worker> m_spare;
    std::unique_ptr<Worker> m_busy;
};

} // namespace cuaderno::compiler
