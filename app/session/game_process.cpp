#include "session/game_process.h"

#include "protocol/limits.h"
#include "sandbox/process.h"

namespace cuaderno {

using namespace std::chrono_literals;

constexpr auto checkInterval = 100ms;

GameProcess::GameProcess(Dialect dialect)
    : m_dialect(dialect), m_helper(dialect == Dialect::Juego ? "cuaderno-runner" : "cuaderno-classic", {},
                                   m_folder.workingFolder()) {
    m_watchdog.setInterval(checkInterval);
    connect(&m_watchdog, &QTimer::timeout, this, &GameProcess::checkHealth);
    connect(&m_helper, &HelperProcess::received, this, &GameProcess::receive);
    connect(&m_helper, &HelperProcess::lost, this, [this](const QString& cause) {
        if (!m_obstacle) m_obstacle = Diagnostic{Severity::Error, lostId, cause.toStdString()};
    });
}

void GameProcess::launch(std::shared_ptr<const Build> build, std::uint32_t seed, const Inquiry& inquiry) {
    m_build = std::move(build);
    m_inquiry = inquiry;

    if (m_folder.fill(m_build->program.assets))
        m_helper.send(
            Launch{m_build->module, seed, picturesOf(m_build->program), m_build->program.arguments});
    else
        m_obstacle = PrivateFolder::unwritable();
}

void GameProcess::advance(int frame, const Recording& recording, int sights) {
    const auto first = std::ranges::lower_bound(recording.events, m_firstFrameUnsent, {}, &InputEvent::frame);
    const auto last = std::ranges::upper_bound(first, recording.events.end(), frame, {}, &InputEvent::frame);
    m_firstFrameUnsent = std::max(m_firstFrameUnsent, frame + 1);
    if (!m_obstacle) m_helper.send(Advance{frame, {first, last}, m_inquiry, sights, m_keepsCheckpoints});
    awaitAnswer();
}

void GameProcess::forget(int frame, const Inquiry& inquiry) {
    if (frame == 0) m_inquiry = inquiry;
    m_helper.send(Forget{frame});
}

void GameProcess::jumpTowards(int frame, bool isNeeded) {
    // The plots of the variables are sampled on the way.
    const int lead = m_inquiry.variables ? Sample::framesApart * Sample::kept : 0;
    m_helper.send(Jump{std::max(frame - lead, 0), isNeeded});
    awaitAnswer();
}

void GameProcess::awaitAnswer() {
    m_cpuAtFrame.reset();
    m_checksAsleep = 0;
    m_watchdog.start();
}

void GameProcess::stop() {
    m_watchdog.stop();
    m_helper.stop();
}

std::chrono::milliseconds GameProcess::cpuTime() const {
    const auto activity =
        isAlive() ? sandbox::activityOf(static_cast<pid_t>(m_helper.processId())) : std::nullopt;
    return activity ? activity->cpuTime : 0ms;
}

void GameProcess::receive(const Message& message) {
    if (!isAdvancing()) return;
    if (const auto* progress = std::get_if<Progress>(&message)) {
        noteFrame(progress->frame);
        emit progressed(m_frame);
    } else if (const auto* jump = std::get_if<Jumped>(&message)) {
        m_watchdog.stop();
        if (jump->frame) m_frame = m_firstFrameUnsent = *jump->frame;
        emit jumped(jump->frame.has_value());
    } else if (const auto* report = std::get_if<Report>(&message)) {
        noteFrame(report->frame);
        if (!isFault(report->status) && m_folder.isOverLimit(m_helper.processId()))
            fail(Status::Limit, faults::fileLimit());
        else
            finish(*report);
    }
}

void GameProcess::noteFrame(int frame) {
    if (frame <= m_frame) return;
    m_frame = frame;
    m_cpuAtFrame.reset();
}

/// The runner reports its own hangs, with their line. This catches a game that has disabled that.
void GameProcess::checkHealth() {
    if (m_obstacle) return fail(Status::Crashed, *m_obstacle);
    if (m_folder.isOverLimit(m_helper.processId())) return fail(Status::Limit, faults::fileLimit());
    const auto activity = sandbox::activityOf(static_cast<pid_t>(m_helper.processId()));
    if (!activity) return;

    if (!m_cpuAtFrame) m_cpuAtFrame = activity->cpuTime;
    const bool isIdle = activity->asleep && activity->cpuTime == m_cpuAtLastCheck;
    m_checksAsleep = isIdle ? m_checksAsleep + 1 : 0;
    m_cpuAtLastCheck = activity->cpuTime;
    if (std::max(activity->cpuTime - *m_cpuAtFrame, m_checksAsleep * checkInterval) > 2 * limits::frameTime)
        fail(Status::Hung, faults::hang(m_frame));
}

void GameProcess::fail(Status status, Diagnostic diagnostic) {
    finish({.status = status, .frame = m_frame, .diagnostics = {std::move(diagnostic)}});
}

void GameProcess::finish(const Report& report) {
    m_watchdog.stop();
    if (report.status != Status::Running) m_helper.stop();
    emit reported(report);
}

} // namespace cuaderno
