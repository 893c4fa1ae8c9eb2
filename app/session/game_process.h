// One run of one build in a confined process. The process starts ahead of time and waits for its game.
#pragma once

#include "protocol/dialect.h"
#include "session/helper_process.h"
#include "session/private_folder.h"
#include "session/program.h"
#include "session/recording.h"

#include <QTimer>

namespace cuaderno {

/// A program that compiled.
struct Build {
    Program program;
    Module module;
    std::vector<Diagnostic> warnings;
    Dialect dialect = dialectOf(program.sources);
};

class GameProcess : public QObject {
    Q_OBJECT

public:
    explicit GameProcess(Dialect dialect);

    void launch(std::shared_ptr<const Build> build, std::uint32_t seed, const Inquiry& inquiry);
    /// Always leads to one reported(). Only events later than the last frame asked for may have changed.
    void advance(int frame, const Recording& recording, int sights = 0);
    /// From now on it pays a little as it plays, so that it can jump.
    void keepCheckpoints() { m_keepsCheckpoints = true; }
    /// The events from this frame on have changed. With 0, so may the inquiry.
    void forget(int frame, const Inquiry& inquiry);
    /// Goes to a checkpoint from which to advance to `frame`. Leads to one jumped(), or to the report of a
    /// fault.
    void jumpTowards(int frame, bool isNeeded);
    void stop();

    const std::shared_ptr<const Build>& build() const { return m_build; }
    Dialect dialect() const { return m_dialect; }
    std::chrono::milliseconds cpuTime() const;
    bool isAlive() const { return m_helper.isAlive(); }
    /// Whether it ended with no word, as when something outside kills it. Another process may do better.
    bool wasLost() const { return m_obstacle && m_obstacle->id == lostId; }
    /// Whether its files could not be written, so that it never started.
    bool lacksFolder() const { return m_obstacle && !wasLost(); }
    bool isAdvancing() const { return m_watchdog.isActive(); }

signals:
    void progressed(int frame);
    /// If it has, its next report covers the whole run.
    void jumped(bool hasJumped);
    void reported(const cuaderno::Report& report);

private:
    static constexpr auto lostId = "game-lost";

    void receive(const Message& message);
    void awaitAnswer();
    void noteFrame(int frame);
    void checkHealth();
    void fail(Status status, Diagnostic diagnostic);
    void finish(const Report& report);

    Dialect m_dialect;
    PrivateFolder m_folder;
    HelperProcess m_helper;
    std::shared_ptr<const Build> m_build;
    Inquiry m_inquiry;
    int m_firstFrameUnsent = 0;
    bool m_keepsCheckpoints = false;
    std::optional<Diagnostic> m_obstacle;

    QTimer m_watchdog;
    int m_frame = 0;
    std::optional<std::chrono::milliseconds> m_cpuAtFrame;
    std::chrono::milliseconds m_cpuAtLastCheck{};
    int m_checksAsleep = 0;
};

using OwnedGame = std::unique_ptr<GameProcess, StopProcess>;

} // namespace cuaderno
