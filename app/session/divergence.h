// Finds the first frame in which two versions of a game look different.
#pragma once

#include "session/probe.h"

namespace cuaderno {

class DivergenceSearch : public QObject {
    Q_OBJECT

public:
    DivergenceSearch();

    void start(const Version& one, const Version& other, int lastFrame);
    void cancel();
    bool isRunning() const { return m_runs[0].probe.isRunning() || m_runs[1].probe.isRunning(); }

signals:
    /// Nothing if they look the same throughout.
    void finished(std::optional<int> frame);

private:
    struct Run {
        Probe probe;
        /// Of frame 1 onwards. A program's end counts as one more.
        std::vector<std::uint64_t> digests;
    };

    void compare();

    std::array<Run, 2> m_runs;
};

} // namespace cuaderno
