#include "session/playback.h"

#include "protocol/limits.h"

#include <QRandomGenerator>

namespace cuaderno {
namespace {

constexpr int recapFrames = 3 * framesPerSecond;
/// Long enough to see the changed picture, and for the next keystroke to come first.
constexpr std::chrono::milliseconds recapDelay{700};

std::uint32_t newSeed(std::uint32_t previous) {
    constexpr std::uint32_t seeds = 1'000'000; // short enough to read out
    return (previous + QRandomGenerator::global()->bounded(1U, seeds)) % seeds;
}

} // namespace

Playback::Playback() {
    connect(&m_clock, &FrameClock::ticked, this, &Playback::tick);
    connect(&m_session, &Session::changed, this, &Playback::noticeChange);
    connect(&m_session, &Session::replayProgressed, this, [this](int frame) {
        m_replayProgress = frame;
        emit changed();
    });
    m_recapDelay.setSingleShot(true);
    m_recapDelay.setInterval(recapDelay);
    connect(&m_recapDelay, &QTimer::timeout, this, [this] {
        setPace(Pace::Recapping);
        m_session.seek(std::max(1, m_session.shown().frame - recapFrames));
    });
}

void Playback::open(Program program, std::optional<Recording> demo) {
    m_isDemo = demo.has_value();
    m_moment = 1;
    m_isPlayingOn = false;
    m_input = {};
    m_session.open(std::move(program), std::move(demo).value_or(Recording{}), m_moment);
    setPace(Pace::Playing);
}

void Playback::edit(Program program) {
    m_isPlayingOn = false;
    m_replayProgress.reset();
    m_session.edit(std::move(program));
    if (!isPlaying()) setPace(Pace::AwaitingRecap);
    m_session.seek(m_moment);
}

void Playback::startOwnGame() {
    m_isDemo = false;
    begin({.seed = newSeed(m_session.recording().seed)});
}

void Playback::restart() {
    begin(m_isDemo ? m_session.recording() : Recording{.seed = m_session.recording().seed});
}

void Playback::takeControls() {
    if (m_isDemo || m_session.shown().status == Status::Finished)
        startOwnGame();
    else
        play();
}

void Playback::play() {
    if (isPlaying()) return;
    m_input.releaseAll(m_session.recording(), m_moment);
    setPace(Pace::Playing);
    m_session.seek(m_moment);
}

void Playback::hold() {
    setPace(Pace::Held);
    m_session.seek(m_moment);
}

void Playback::input(const InputEvent& event) {
    const RunState& run = m_session.shown();
    if (m_isDemo || !isPlaying() || (event.kind == InputEvent::Kind::Type && !run.typing)) return;
    if (run.status == Status::Running) m_input.add(event);
}

bool Playback::stoppedEarly() const {
    const RunState& run = m_session.shown();
    return run.status != Status::Running && std::max(run.frame, 1) < m_moment;
}

void Playback::begin(Recording recording) {
    m_moment = 1;
    m_isPlayingOn = false;
    m_input = {};
    m_replayProgress.reset();
    m_session.rerun(std::move(recording), m_moment);
    setPace(Pace::Playing);
}

void Playback::setPace(Pace pace) {
    m_pace = pace;
    m_recapDelay.stop();
    if (pace == Pace::Playing || pace == Pace::Recapping)
        m_clock.start();
    else
        m_clock.stop();
    emit changed();
}

void Playback::noticeChange() {
    if (!m_session.isReplaying()) m_replayProgress.reset();
    const RunState& run = m_session.shown();
    if (m_session.isSettled()) {
        if (m_isPlayingOn && run.status != Status::Running) m_moment = std::max(run.frame, 1);
        if (m_pace == Pace::AwaitingRecap && !m_recapDelay.isActive()) {
            if (m_session.isStale() || run.status != Status::Running || m_moment == 1)
                setPace(Pace::Held);
            else
                m_recapDelay.start();
        }
    }
    emit changed();
}

void Playback::tick() {
    const RunState& run = m_session.shown();
    if (m_session.isAdvancing()) return;
    // Time that passes during a replay is not played afterwards.
    const int frames = m_clock.takeDueFrames();
    if (frames == 0 || m_session.isReplaying() || run.frame != m_session.target() ||
        run.status != Status::Running)
        return;

    if (m_pace == Pace::Playing)
        playOn(frames);
    else if (run.frame + frames < m_moment)
        m_session.seek(run.frame + frames);
    else
        hold();
}

void Playback::playOn(int frames) {
    if (m_isDemo && m_moment >= m_session.recording().demoLength()) return restart();
    if (m_moment >= limits::frames) return hold();
    for (const InputEvent& event : m_input.take(m_moment + 1)) m_session.record(event);
    m_moment += frames;
    m_isPlayingOn = true;
    m_session.seek(m_moment);
}

} // namespace cuaderno
