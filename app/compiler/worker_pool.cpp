#include "compiler/worker_pool.h"

#include "compiler/preamble.h"

namespace cuaderno::compiler {

WorkerPool::WorkerPool(const Toolchain& toolchain, const std::string& cacheFolder, std::size_t preamblesKept)
    : m_toolchain(toolchain), m_cache(cacheFolder), m_preamblesKept(preamblesKept) {}

std::optional<Outcome> WorkerPool::run(const Job& job, const Wait& wait) {
    const std::string preamble = preambleOf(job.request.files.front().bytes);
    for (int triesLeft = 2;; --triesLeft) {
        hireFor(preamble);
        m_busy->start(job);
        if (!wait(m_busy->descriptor())) return std::nullopt;
        Outcome outcome = m_busy->finish();
        if (!m_busy->wasKilled() || triesLeft == 0) return outcome;
    }
}

void WorkerPool::prepareSpare() {
    m_spare = std::make_unique<Worker>(m_headers.front());
}

void WorkerPool::clear() {
    m_spare.reset();
    m_headers.clear();
}

void WorkerPool::hireFor(const std::string& preamble) {
    const std::string precompiled = m_cache.precompiled(m_toolchain, preamble);
    // A process that fails at once may have been killed. If a new one fails too, its header is damaged.
    if (hire(preamble, precompiled) || hire(preamble, precompiled)) return;
    std::error_code ignored;
    std::filesystem::remove(precompiled, ignored);
    if (!hire(preamble, {})) throw std::runtime_error("no worker could be started");
}

bool WorkerPool::hire(const std::string& preamble, const std::string& precompiled) {
    const auto kept = std::ranges::find(m_headers, precompiled, &HeaderProcess::precompiled);
    if (kept != m_headers.begin()) m_spare.reset();
    if (kept == m_headers.end())
        m_headers.emplace_front(m_toolchain, preamble, precompiled);
    else
        m_headers.splice(m_headers.begin(), m_headers, kept);
    if (m_headers.size() > m_preamblesKept) m_headers.pop_back();

    m_busy = std::move(m_spare);
    if (!m_busy || !m_busy->isReady()) m_busy = std::make_unique<Worker>(m_headers.front());
    if (m_busy->isReady()) return true;
    m_headers.pop_front();
    return false;
}

} // namespace cuaderno::compiler
