// A run on the side, which looks at other frames or another build without disturbing the one on show.
#pragma once

#include "session/game_process.h"

namespace cuaderno {

/// All that decides a run.
struct Version {
    std::shared_ptr<const Build> build;
    Recording recording;
};

class Probe : public QObject {
    Q_OBJECT

public:
    /// Abandons any earlier run. `stops` are frames, in rising order.
    void start(Version version, std::vector<int> stops, const Inquiry& inquiry = {});
    void cancel() { m_game.reset(); }
    bool isRunning() const { return m_game != nullptr; }

signals:
    /// At each stop, or where the program ended. By the last one, isRunning() is false.
    void stopped(const cuaderno::Report& report);

private:
    void proceed(const Report& report);

    OwnedGame m_game;
    Recording m_recording;
    std::vector<int> m_stops;
    std::size_t m_nextStop = 0;
};

} // namespace cuaderno
