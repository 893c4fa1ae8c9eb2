// One live program. It keeps what is on show equal to the newest source, played with the recording up to
// the target frame, and never shows a result that a newer request has overtaken.
#pragma once

#include "session/compiler.h"
#include "session/game_process.h"

namespace cuaderno {

/// Where one run stands.
struct RunState {
    Status status = Status::Running;
    int frame = 0;
    /// Null until the run has completed a frame.
    std::shared_ptr<const Frame> picture{};
    std::string console{};
    std::vector<Diagnostic> diagnostics{};
    std::optional<std::string> typing{};
};

class Session : public QObject {
    Q_OBJECT

public:
    Session();

    /// Forgets everything on show, and plays another program.
    void open(Program program, Recording recording, int frame);
    /// Builds an edit, and replays the recording with it.
    void edit(Program program);
    /// Plays the newest version that works again, with another recording.
    void rerun(Recording recording, int frame);
    void seek(int frame);
    /// Adds an event, which must be later than the target.
    void record(const InputEvent& event);

    const Recording& recording() const { return m_recording; }
    int target() const { return m_target; }

    /// The run whose picture is on show: the newest version that got as far as having one.
    const RunState& shown() const { return m_shown; }
    /// What became of the newest source. It differs from shown() when isStale().
    const RunState& latest() const { return m_failure ? *m_failure : m_shown; }
    /// Whether the newest source failed without completing a frame.
    bool isStale() const { return m_failure.has_value(); }

    bool isBuilding() const { return m_compiler.isBuilding(); }
    bool isReplaying() const { return m_replay != nullptr; }
    bool isAdvancing() const { return m_game && m_game->isAdvancing(); }
    bool isSettled() const { return !isBuilding() && !isReplaying() && !isAdvancing(); }

signals:
    void changed();
    void replayProgressed(int frame);
    /// Nothing is left to do: latest() is the answer to every request so far.
    void settled();

private:
    struct StopGame {
        void operator()(GameProcess* game) const;
    };
    using Game = std::unique_ptr<GameProcess, StopGame>;

    void acceptBuild(const BuildResult& result);
    void startReplay(std::shared_ptr<const Build> build);
    void acceptReplay(const Report& report);
    void pursueTarget();

    Compiler m_compiler;
    Program m_program;
    Recording m_recording;
    int m_target = 0;

    Game m_game;
    /// Whether m_game was played with a recording that has been replaced since.
    bool m_gameIsObsolete = false;
    Game m_replay;
    Game m_spare;
    QTimer m_spareTimer;

    RunState m_shown;
    std::optional<RunState> m_failure;
};

} // namespace cuaderno
