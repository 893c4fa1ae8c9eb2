// A session in real time: who is playing, whether time is passing, and the moment to come back to.
#pragma once

#include "session/frame_clock.h"
#include "session/live_input.h"
#include "session/session.h"

namespace cuaderno {

class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    /// Plays the demo in a loop or, without one, starts the learner's own game.
    void open(Program program, std::optional<Recording> demo);
    /// Shows the same moment with the new code.
    void edit(Program program);

    /// The learner's own game, with a new seed.
    void startOwnGame();
    /// The same game from its start: the demo again, or the learner's own with the same seed.
    void restart();
    /// What a click on the game does: goes on with the learner's own game if there is one to go on with.
    void takeControls();
    void play();
    void hold();

    /// Dropped unless the learner's own game is playing.
    void input(const InputEvent& event);

    const Session& session() const { return m_session; }
    bool isDemo() const { return m_isDemo; }
    bool isPlaying() const { return m_pace == Pace::Playing; }
    /// Whether the last seconds are being shown again, or are about to be, because of an edit.
    bool isRecapping() const { return m_pace == Pace::AwaitingRecap || m_pace == Pace::Recapping; }
    /// The frame that the learner has got to. An edit never moves it.
    int moment() const { return m_moment; }
    /// Whether the code on show ended or failed before that moment.
    bool stoppedEarly() const;
    /// How far a slow replay has got.
    std::optional<int> replayProgress() const { return m_replayProgress; }

signals:
    void changed();

private:
    enum class Pace : std::uint8_t { Held, Playing, AwaitingRecap, Recapping };

    void begin(Recording recording);
    void setPace(Pace pace);
    void noticeChange();
    void tick();
    void playOn(int frames);

    Session m_session;
    FrameClock m_clock;
    LiveInput m_input;
    QTimer m_recapDelay;

    Pace m_pace = Pace::Held;
    bool m_isDemo = false;
    int m_moment = 1;
    /// Whether the frames last asked for came from playing on, so that an end among them is a natural one.
    bool m_isPlayingOn = false;
    std::optional<int> m_replayProgress;
};

} // namespace cuaderno
