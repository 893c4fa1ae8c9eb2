#include "session/session.h"

#include "session/source_places.h"

namespace cuaderno {

Session::Session() : m_spare(new GameProcess(Dialect::Juego)) {
    connect(&m_compiler, &Compiler::built, this, &Session::acceptBuild);
    m_spareTimer.setSingleShot(true);
    connect(&m_spareTimer, &QTimer::timeout, this, [this] {
        if (!m_spare) m_spare.reset(new GameProcess(dialectOf(m_program.sources)));
    });
}

void Session::open(Program program, Recording recording, int frame) {
    m_game.reset();
    m_jump.reset();
    m_shown = {};
    m_landmarks = {};
    m_failure.reset();
    m_recording = std::move(recording);
    m_target = frame;
    edit(std::move(program));
}

void Session::edit(Program program) {
    m_program = std::move(program);
    m_compiler.build(m_program.sources);
    m_replay.reset();
    if (!m_spare) m_spareTimer.start(0);
    emit changed();
}

void Session::rerun(Recording recording, int frame) {
    m_recording = std::move(recording);
    m_target = frame;
    ++m_revision;
    if (m_game) m_game->stop();
    m_jump.reset();
    if (m_replay) startReplay(m_replay->build());
    pursueTarget();
}

void Session::choose(const std::vector<InputEvent>& choices) {
    m_recording.replaceChoices(choices);
    ++m_revision;
    pursueTarget();
}

void Session::inquire(Inquiry inquiry) {
    if (inquiry == m_inquiry) return;
    m_inquiry = std::move(inquiry);
    ++m_revision;
    if (m_replay) startReplay(m_replay->build());
    if (!m_program.sources.empty()) pursueTarget();
}

void Session::forgetFuture() {
    std::erase_if(m_recording.events, [this](const InputEvent& event) { return event.frame > m_target; });
    m_landmarks.hits.erase(m_landmarks.hits.upper_bound(m_target), m_landmarks.hits.end());
    if (m_landmarks.fault > m_target) m_landmarks.fault.reset();
    forgetFrom(m_target + 1);
}

void Session::seek(int frame) {
    m_target = frame;
    pursueTarget();
}

void Session::record(const InputEvent& event) {
    auto& events = m_recording.events;
    events.insert(std::ranges::upper_bound(events, event.frame, {}, &InputEvent::frame), event);
    forgetFrom(event.frame);
}

void Session::forgetFrom(int frame) {
    for (GameProcess* game : {m_game.get(), m_replay.get()}) {
        if (game) game->forget(frame, m_inquiry);
    }
}

void Session::acceptBuild(const BuildResult& result) {
    std::vector<Diagnostic> diagnostics = result.diagnostics;
    placeInSource(diagnostics, m_program);
    if (result.module) {
        startReplay(std::make_shared<const Build>(Build{m_program, *result.module, std::move(diagnostics)}));
    } else {
        std::ranges::stable_sort(diagnostics, std::greater{}, &Diagnostic::severity);
        m_failure = RunState{.status = Status::CompileError, .diagnostics = std::move(diagnostics)};
    }
    pursueTarget();
}

void Session::startReplay(std::shared_ptr<const Build> build) {
    m_replay = m_spare && m_spare->isAlive() && m_spare->dialect() == build->dialect
                   ? std::move(m_spare)
                   : OwnedGame(new GameProcess(build->dialect));
    m_spare.reset();
    m_replayRevision = m_revision;
    connect(m_replay.get(), &GameProcess::progressed, this, &Session::replayProgressed);
    connect(m_replay.get(), &GameProcess::reported, this, &Session::acceptReplay);
    // After an edit, nothing may delay the picture. Whoever replays the same build again is likely to go on
    // doing so.
    if (build == shownBuild()) m_replay->keepCheckpoints();
    m_replay->launch(std::move(build), m_recording.seed, m_inquiry);
    m_replay->advance(m_target, m_recording);
}

/// A program can also end its own process that way, and would do so for ever.
bool Session::deservesAnotherTry(const GameProcess& game) {
    constexpr int mostInARow = 2;
    m_lossesInARow = game.wasLost() && m_lossesInARow < mostInARow ? m_lossesInARow + 1 : 0;
    return m_lossesInARow > 0;
}

void Session::acceptReplay(const Report& report) {
    OwnedGame game = std::move(m_replay);
    if (deservesAnotherTry(*game)) return startReplay(game->build());
    RunState state{.diagnostics = game->build()->warnings};
    state.add(report, game->build()->program);

    const bool isNewBuild = !m_game || game->build() != m_game->build();
    if (isNewBuild && !state.picture) {
        m_failure = std::move(state);
    } else {
        if (isNewBuild) m_failure.reset();
        m_shown = std::move(state);
        m_game = std::move(game);
        m_jump.reset();
        if (std::exchange(m_gameRevision, m_replayRevision) != m_replayRevision || isNewBuild)
            m_landmarks = {};
        noteLandmarks(report);
        m_game->disconnect(this);
        m_game->keepCheckpoints();
        connect(m_game.get(), &GameProcess::reported, this, &Session::acceptAdvance);
        connect(m_game.get(), &GameProcess::jumped, this, &Session::acceptJump);
        connect(m_game.get(), &GameProcess::progressed, this, [this](int frame) {
            if (m_jump) emit replayProgressed(frame);
        });
    }
    // Starting the next process can wait until this picture has been painted.
    m_spareTimer.start(std::chrono::milliseconds(10));
    pursueTarget();
}

void Session::startJump(bool isNeeded) {
    if (!m_game->isAlive()) return startReplay(m_game->build());
    if (m_gameRevision != m_revision) m_game->forget(0, m_inquiry);
    m_jump = {m_target, m_revision, isNeeded};
    m_game->jumpTowards(m_target, isNeeded);
}

void Session::acceptJump(bool hasJumped) {
    if (!m_jump) return m_game->stop(); // it was not asked to
    const PendingJump jump = *m_jump;
    if (!hasJumped) m_jump.reset();
    if (hasJumped || !jump.isNeeded) return m_game->advance(jump.target, m_recording);
    if (!m_replay && !isBuilding()) startReplay(m_game->build());
    pursueTarget();
}

void Session::acceptAdvance(const Report& report) {
    const auto jump = std::exchange(m_jump, std::nullopt);
    if (deservesAnotherTry(*m_game)) {
        if (!m_replay) startReplay(m_game->build());
        return pursueTarget();
    }
    if (jump) {
        m_shown = {.diagnostics = m_game->build()->warnings};
        if (std::exchange(m_gameRevision, jump->revision) != jump->revision) m_landmarks = {};
    }
    m_shown.add(report, m_game->build()->program);
    noteLandmarks(report);
    if (!jump && !report.observations.beeps.empty()) emit sounded(report.observations.beeps);
    pursueTarget();
}

void Session::noteLandmarks(const Report& report) {
    m_landmarks.hits.insert(report.observations.hits.begin(), report.observations.hits.end());
    if (isFault(report.status)) m_landmarks.fault = report.frame;
}

/// Takes the next step towards the target, if there is one to take now.
void Session::pursueTarget() {
    constexpr int longestWalk = 10 * framesPerSecond;
    if (m_game && !isReplaying() && !isAdvancing()) {
        if (m_gameRevision != m_revision || m_target < m_shown.frame) {
            if (!isBuilding()) startJump(/*isNeeded=*/true);
        } else if (m_target > m_shown.frame + longestWalk && m_shown.status == Status::Running) {
            startJump(/*isNeeded=*/false);
        } else if (m_target > m_shown.frame && m_shown.status == Status::Running) {
            m_game->advance(m_target, m_recording);
        }
    }
    emit changed();
    if (isSettled()) emit settled();
}

} // namespace cuaderno
