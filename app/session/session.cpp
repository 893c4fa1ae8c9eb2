#include "session/session.h"

#include "protocol/limits.h"

namespace cuaderno {
namespace {

void apply(const Report& report, const Build& build, RunState& state) {
    state.status = report.status;
    state.frame = report.frame;
    state.typing = report.typing;
    if (report.picture) state.picture = std::make_shared<const Frame>(*report.picture);

    state.console += report.output;
    if (state.console.size() > 2 * limits::consoleBytes)
        state.console.erase(0, state.console.size() - limits::consoleBytes);

    std::vector<Diagnostic> added = report.diagnostics;
    countColumnsInCodePoints(added, build.program);
    state.diagnostics.insert(state.diagnostics.end(), added.begin(), added.end());
    std::ranges::stable_sort(state.diagnostics, std::greater{}, &Diagnostic::severity);
    state.diagnostics.resize(std::min(state.diagnostics.size(), 2 * limits::diagnostics));
}

} // namespace

void Session::StopGame::operator()(GameProcess* game) const {
    game->stop();
    DeleteLater()(game);
}

Session::Session() : m_spare(new GameProcess) {
    PrivateFolder::sweep();
    connect(&m_compiler, &Compiler::built, this, &Session::acceptBuild);
    m_spareTimer.setSingleShot(true);
    connect(&m_spareTimer, &QTimer::timeout, this, [this] {
        if (!m_spare) m_spare.reset(new GameProcess);
    });
}

void Session::open(Program program, Recording recording, int frame) {
    m_game.reset();
    m_shown = {};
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
    m_gameIsObsolete = true;
    if (m_game) m_game->stop();
    if (m_replay) startReplay(m_replay->build());
    pursueTarget();
}

void Session::seek(int frame) {
    m_target = frame;
    pursueTarget();
}

void Session::record(const InputEvent& event) {
    auto& events = m_recording.events;
    events.insert(std::ranges::upper_bound(events, event.frame, {}, &InputEvent::frame), event);
}

void Session::acceptBuild(const BuildResult& result) {
    std::vector<Diagnostic> diagnostics = result.diagnostics;
    countColumnsInCodePoints(diagnostics, m_program);
    if (result.module) {
        startReplay(std::make_shared<const Build>(Build{m_program, *result.module, std::move(diagnostics)}));
    } else {
        std::ranges::stable_sort(diagnostics, std::greater{}, &Diagnostic::severity);
        m_failure = RunState{.status = Status::CompileError, .diagnostics = std::move(diagnostics)};
    }
    pursueTarget();
}

void Session::startReplay(std::shared_ptr<const Build> build) {
    m_replay = m_spare && m_spare->isAlive() ? std::move(m_spare) : Game(new GameProcess);
    m_spare.reset();
    connect(m_replay.get(), &GameProcess::progressed, this, &Session::replayProgressed);
    connect(m_replay.get(), &GameProcess::reported, this, &Session::acceptReplay);
    m_replay->launch(std::move(build), m_recording.seed);
    m_replay->advance(m_target, m_recording);
}

void Session::acceptReplay(const Report& report) {
    Game game = std::move(m_replay);
    RunState state{.diagnostics = game->build()->warnings};
    apply(report, *game->build(), state);

    const bool isNewBuild = !m_game || game->build() != m_game->build();
    if (isNewBuild && !state.picture) {
        m_failure = std::move(state);
    } else {
        if (isNewBuild) m_failure.reset();
        m_shown = std::move(state);
        m_game = std::move(game);
        m_gameIsObsolete = false;
        m_game->disconnect(this);
        connect(m_game.get(), &GameProcess::reported, this, [this](const Report& next) {
            apply(next, *m_game->build(), m_shown);
            pursueTarget();
        });
    }
    // Starting the next process can wait until this picture has been painted.
    m_spareTimer.start(std::chrono::milliseconds(10));
    pursueTarget();
}

/// Takes the next step towards the target, if there is one to take now.
void Session::pursueTarget() {
    if (m_game && !isReplaying() && !isAdvancing()) {
        if (m_gameIsObsolete || m_target < m_shown.frame) {
            if (!isBuilding()) startReplay(m_game->build());
        } else if (m_target > m_shown.frame && m_shown.status == Status::Running) {
            m_game->advance(m_target, m_recording);
        }
    }
    emit changed();
    if (isSettled()) emit settled();
}

} // namespace cuaderno
