// One live program. It keeps what is on show equal to the newest source, played with the recording up to
// the target frame, and never shows a result that a newer request has overtaken.
#pragma once

#include "session/compiler.h"
#include "session/probe.h"
#include "session/run_state.h"

#include <set>

namespace cuaderno {

/// The frames worth marking on a timeline, as far as the version on show has been played.
struct Landmarks {
    std::set<int> hits;
    std::optional<int> fault;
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
    /// Plays up to the same frame with other values for the sliders. A replay under way is finished and shown
    /// first, so that a drag keeps moving.
    void choose(const std::vector<InputEvent>& choices);
    void inquire(Inquiry inquiry);
    void seek(int frame);
    /// Drops the events later than the target.
    void forgetFuture();
    /// Adds an event, which must be later than the target.
    void record(const InputEvent& event);

    /// The newest one, which may not be on show.
    const Program& program() const { return m_program; }
    const Recording& recording() const { return m_recording; }
    int target() const { return m_target; }
    const Inquiry& inquiry() const { return m_inquiry; }
    /// Null while nothing is on show.
    std::shared_ptr<const Build> shownBuild() const { return m_game ? m_game->build() : nullptr; }
    const Landmarks& landmarks() const { return m_landmarks; }

    /// The run whose picture is on show: the newest version that got as far as having one.
    const RunState& shown() const { return m_shown; }
    /// What became of the newest source. It differs from shown() when isStale().
    const RunState& latest() const { return m_failure ? *m_failure : m_shown; }
    /// Whether the newest source failed without completing a frame.
    bool isStale() const { return m_failure.has_value(); }

    bool isBuilding() const { return m_compiler.isBuilding(); }
    bool isReplaying() const { return m_replay != nullptr || m_jump; }
    bool isAdvancing() const { return m_game && m_game->isAdvancing(); }
    bool isSettled() const { return !isBuilding() && !isReplaying() && !isAdvancing(); }

signals:
    void changed();
    void replayProgressed(int frame);
    /// Never for a replay.
    void sounded(const std::vector<cuaderno::Beep>& beeps);
    /// Nothing is left to do: latest() is the answer to every request so far.
    void settled();

private:
    void acceptBuild(const BuildResult& result);
    void forgetFrom(int frame);
    void startReplay(std::shared_ptr<const Build> build);
    bool deservesAnotherTry(const GameProcess& game);
    void acceptReplay(const Report& report);
    void startJump(bool isNeeded);
    void acceptJump(bool hasJumped);
    void acceptAdvance(const Report& report);
    void noteLandmarks(const Report& report);
    void pursueTarget();

    Compiler m_compiler;
    Program m_program;
    Recording m_recording;
    int m_target = 0;
    Inquiry m_inquiry;

    OwnedGame m_game;
    OwnedGame m_replay;
    /// Counts the changes that a running game cannot take in, so that it has to be played again.
    int m_revision = 0;
    int m_gameRevision = 0;
    int m_replayRevision = 0;
    /// A replay in the game's own process, from one of its checkpoints.
    struct PendingJump {
        int target = 0;
        int revision = 0;
        bool isNeeded = false;
    };
    std::optional<PendingJump> m_jump;
    int m_lossesInARow = 0;
    OwnedGame m_spare;
    QTimer m_spareTimer;

    RunState m_shown;
    Landmarks m_landmarks;
    std::optional<RunState> m_failure;
};

} // namespace cuaderno
