#include "exercises/examiner.h"

#include "explain/explanation.h"
#include "protocol/limits.h"
#include "session/source_places.h"

namespace cuaderno {
namespace {

using Obstacle = Verdict::Obstacle;

QByteArray keyOf(const Program& program) {
    QByteArray key;
    for (const File& source : program.sources) key += QByteArray::fromStdString(source.bytes) + '\0';
    return key;
}

/// The first error, for a reader who has the program at hand.
QString accountOf(std::vector<Diagnostic> diagnostics, const Program& program) {
    placeInSource(diagnostics, program);
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    if (error == diagnostics.end()) return {};
    return error->location.line > 0
               ? Examiner::tr("Line %1: %2").arg(error->location.line).arg(explain(*error))
               : explain(*error);
}

} // namespace

Examiner::Examiner(Compiler::Purpose purpose, std::shared_ptr<CheckCache> checks)
    : m_checks(std::move(checks)), m_compiler(purpose) {
    connect(&m_compiler, &Compiler::built, this, [this](const BuildResult& result) {
        if (const auto then = std::exchange(m_onBuilt, {})) then(result);
    });
    connect(&m_camera, &Probe::stopped, this, [this](const Report& report) {
        m_sitting->verdict.picture = report.picture;
        announce();
    });
    m_clock.setInterval(std::chrono::milliseconds(250));
    connect(&m_clock, &QTimer::timeout, this, &Examiner::checkTime);
}

void Examiner::prepare(const Program& check) {
    cancel();
    if (!check.sources.empty()) buildCheck(check, [](const auto&) {});
}

void Examiner::examine(Exam exam) {
    sit(std::move(exam), /*triesLeft=*/2);
}

void Examiner::sitAgain() {
    sit(std::move(m_sitting->exam), m_sitting->triesLeft - 1);
}

void Examiner::sit(Exam exam, int triesLeft) {
    cancel();
    m_sitting = std::make_unique<Sitting>();
    m_sitting->exam = std::move(exam);
    m_sitting->triesLeft = triesLeft;
    buildCheck(m_sitting->exam.check, [this](const auto& check) {
        if (!check) return finish(Obstacle::CheckDoesNotBuild, check.error());
        buildProgram(*check);
    });
}

void Examiner::cancel() {
    m_onBuilt = {};
    m_clock.stop();
    m_camera.cancel();
    m_sitting.reset();
}

void Examiner::build(const Program& program, Builder then) {
    m_onBuilt = [this, program, then = std::move(then)](const BuildResult& result) {
        const bool hasNoCompiler =
            std::ranges::count(result.diagnostics, "compiler-unavailable", &Diagnostic::id) > 0;
        if (hasNoCompiler && m_sitting)
            return finish(Obstacle::CheckStopped, accountOf(result.diagnostics, program));
        if (!result.module) return then(tl::unexpected(accountOf(result.diagnostics, program)));
        then(std::make_shared<const Build>(Build{program, *result.module, {}}));
    };
    m_compiler.build(program.sources);
}

void Examiner::buildCheck(const Program& check, const Builder& then) {
    if (const auto known = m_checks->value(keyOf(check))) return then(known);
    build(check, [this, key = keyOf(check), then](const auto& built) {
        if (built) m_checks->insert(key, *built);
        then(built);
    });
}

void Examiner::buildProgram(const std::shared_ptr<const Build>& check) {
    build(m_sitting->exam.program, [this, check](const auto& built) {
        if (!built) return finish(Obstacle::ProgramDoesNotBuild, built.error());
        m_sitting->build = *built;
        startJudge(*check);
    });
}

void Examiner::startJudge(const Build& check) {
    if (m_sitting->judgeFolder.path().isEmpty())
        return finish(Obstacle::NoRoom, explain(PrivateFolder::unwritable()));
    auto& judge = m_sitting->judge;
    judge.reset(new HelperProcess("cuaderno-judge", {}, m_sitting->judgeFolder.path()));
    connect(judge.get(), &HelperProcess::received, this, &Examiner::hear);
    connect(judge.get(), &HelperProcess::lost, this, [this](const QString& cause) {
        if (m_sitting->triesLeft > 0) return sitAgain();
        finish(Obstacle::CheckStopped, cause);
    });
    judge->send(Launch{check.module, 1});
    judge->send(Advance{});
    m_clock.start();
}

void Examiner::hear(const Message& message) {
    if (const auto* order = std::get_if<PlayOrder>(&message)) return obey(*order);
    if (const auto* ruling = std::get_if<Ruling>(&message)) return note(*ruling);
    const auto* end = std::get_if<Report>(&message);
    if (!end) return;
    if (end->status != Status::Finished)
        return finish(end->status == Status::CompileError ? Obstacle::CheckDoesNotBuild
                                                          : Obstacle::CheckStopped,
                      "comprobar.cpp. " + accountOf(end->diagnostics, m_sitting->exam.check));
    if (std::ranges::none_of(m_sitting->verdict.trials, &Trial::isGoal))
        return finish(Obstacle::CheckStopped, tr("It has no goal: call objetivo() from its main."));
    finish(Obstacle::None);
}

void Examiner::obey(const PlayOrder& order) {
    Match& match = m_sitting->match;
    const bool isNew = order.match != match.order.match;
    if (order.match > limits::matches) return giveUpOnEndlessCheck();
    if (isNew) match = {.recording = {order.seed}};
    match.order = order;
    match.recording.events.insert(match.recording.events.end(), order.events.begin(), order.events.end());

    if (m_sitting->hasHung) return stopMatch(tr("it did not get this far, because it had already hung."), 0);
    if (match.game) return match.game->advance(order.frame, match.recording, order.sights);
    if (!isNew) return m_sitting->judge->send(Sighting{});
    if (order.appendix.empty()) return launch(m_sitting->build);

    Program extended = m_sitting->exam.program;
    extended.sources.front().bytes += order.appendix;
    build(extended, [this](const auto& built) {
        if (built) return launch(*built);
        stopMatch(tr("your program has no function that can be used like that. Check its name, its "
                     "parameters and what it returns."),
                  0);
    });
}

void Examiner::launch(std::shared_ptr<const Build> build) {
    Match& match = m_sitting->match;
    match.game.reset(new GameProcess(build->dialect));
    connect(match.game.get(), &GameProcess::reported, this, &Examiner::relay);
    match.game->launch(std::move(build), match.recording.seed, {});
    match.game->advance(match.order.frame, match.recording, match.order.sights);
}

void Examiner::relay(const Report& report) {
    if (report.status == Status::Running)
        return m_sitting->judge->send(Sighting{true, report.observations.sights, report.output});
    const QString account = accountOf(report.diagnostics, m_sitting->exam.program);
    const GameProcess& game = *m_sitting->match.game;
    if (game.wasLost() && m_sitting->triesLeft > 0) return sitAgain();
    if (game.lacksFolder()) return finish(Obstacle::NoRoom, account);
    if (report.status == Status::CompileError) return finish(Obstacle::ProgramDoesNotBuild, account);
    m_sitting->hasHung = report.status == Status::Hung;
    stopMatch(isFault(report.status) ? tr("it stopped. %1").arg(account)
                                     : tr("it ended in frame %1.").arg(report.frame),
              std::max(report.frame, 1));
}

void Examiner::stopMatch(const QString& cause, int frame) {
    Match& match = m_sitting->match;

    match.game.reset();
    match.stop = cause;
    match.stopFrame = frame;
    m_sitting->judge->send(Sighting{});
}

/// Each frame has its own limit, but thousands of slow ones would keep everybody else waiting.
void Examiner::checkTime() {
    const OwnedGame& game = m_sitting->match.game;
    if (!game || !game->isAdvancing() || game->cpuTime() < limits::matchTime) return;
    m_sitting->hasHung = true;
    stopMatch(tr("it is too slow: it took more than %1 seconds.").arg(limits::matchTime.count()), 0);
}

void Examiner::note(const Ruling& ruling) {
    const Match& match = m_sitting->match;
    Trial trial{QString::fromStdString(ruling.title), ruling.isGoal, ruling.passed};
    if (!ruling.passed) {
        const bool hasStopped = ruling.happened.empty();
        trial.failure = tr("I expected %1, but %2")
                            .arg(QString::fromStdString(ruling.expected),
                                 hasStopped ? match.stop : QString::fromStdString(ruling.happened) + '.');
        if (const int frame = hasStopped ? std::min(ruling.frame, match.stopFrame) : ruling.frame;
            frame > 0) {
            trial.evidence = {match.recording, ruling.overlay};
            trial.evidence->recording.end = frame;
        }
    }
    m_sitting->verdict.trials += trial;
    if (!ruling.passed && m_sitting->exam.endsAtFirstFailure) return finish(Obstacle::None);
    if (static_cast<std::size_t>(m_sitting->verdict.trials.size()) > limits::matches) giveUpOnEndlessCheck();
}

void Examiner::giveUpOnEndlessCheck() {
    finish(Obstacle::CheckStopped,
           tr("A check may start the program %1 times at most.").arg(limits::matches));
}

void Examiner::finish(Obstacle obstacle, const QString& cause) {
    m_clock.stop();
    m_onBuilt = {};
    m_sitting->judge.reset();
    m_sitting->match = {};
    Verdict& verdict = m_sitting->verdict;
    verdict.obstacle = obstacle;
    verdict.cause = cause;
    const Trial* failed = verdict.firstFailure();
    if (!m_sitting->exam.wantsPicture || m_sitting->hasHung || !failed || !failed->evidence)
        return announce();
    const Recording& recording = failed->evidence->recording;
    m_camera.start({m_sitting->build, recording}, {recording.demoLength()});
}

void Examiner::announce() {
    const Verdict verdict = std::move(m_sitting->verdict);
    m_sitting.reset();
    emit judged(verdict);
}

} // namespace cuaderno
