#include "session/divergence.h"

namespace cuaderno {

DivergenceSearch::DivergenceSearch() {
    for (Run& run : m_runs) {
        connect(&run.probe, &Probe::stopped, this, [this, &run](const Report& report) {
            const std::vector<std::uint64_t>& added = report.observations.digests;
            run.digests.insert(run.digests.end(), added.begin(), added.end());
            if (report.status != Status::Running)
                run.digests.push_back((report.picture ? digestOf(*report.picture) : 0) +
                                      static_cast<std::uint64_t>(report.status));
            compare();
        });
    }
}

void DivergenceSearch::start(const Version& one, const Version& other, int lastFrame) {
    constexpr int framesAtATime = 600;
    std::vector<int> stops;
    for (int frame = framesAtATime; frame < lastFrame; frame += framesAtATime) stops.push_back(frame);
    stops.push_back(lastFrame);
    for (Run& run : m_runs) run.digests.clear();
    m_runs[0].probe.start(one, stops, {.digests = true});
    m_runs[1].probe.start(other, stops, {.digests = true});
}

void DivergenceSearch::cancel() {
    for (Run& run : m_runs) run.probe.cancel();
}

void DivergenceSearch::compare() {
    const auto [one, other] = std::ranges::mismatch(m_runs[0].digests, m_runs[1].digests);
    if (one != m_runs[0].digests.end() && other != m_runs[1].digests.end()) {
        cancel();
        emit finished(static_cast<int>(one - m_runs[0].digests.begin()) + 1);
    } else if (!isRunning()) {
        emit finished(std::nullopt);
    }
}

} // namespace cuaderno
