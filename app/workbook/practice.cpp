#include "workbook/practice.h"

#include "course/exercise.h"
#include "course/lesson.h"

namespace cuaderno {

Practice::Practice(Workbook& workbook) : m_workbook(workbook) {
    connect(&workbook, &Workbook::opened, this, &Practice::follow);
    connect(&workbook, &Workbook::courseChanged, this, &Practice::follow);
    follow();
}

void Practice::showNextHint() {
    if (hintsShown() < m_hintCount) m_workbook.achieve({.hints = hintsShown() + 1});
}

std::optional<QString> Practice::solution() const {
    const bool isEarned = standing().isSolved || hintsShown() == m_hintCount;
    return m_workbook.exercise() && isEarned ? solutionOf(m_workbook.course(), *m_workbook.exercise())
                                             : std::nullopt;
}

void Practice::check() {
    if (!m_workbook.exercise()) return;
    m_workbook.rebuildIfNeeded();
    m_checked = m_workbook.editedSources();
    m_checkedFingerprint = fingerprintOf(m_workbook.ticks().codeOf(*m_workbook.exercise()));
    m_isChecking = true;
    emit changed();
    examine();
}

void Practice::showFailure(const Trial& trial) {
    if (!trial.evidence) return;
    const Evidence& evidence = *trial.evidence;
    m_workbook.rebuildIfNeeded();
    m_workbook.playback().load(evidence.recording);
    m_workbook.playback().seek(evidence.recording.demoLength());
    emit failureShown(trial.title, evidence.overlay);
}

Standing Practice::standing() const {
    return m_workbook.exercise() ? m_workbook.progress().standing(m_workbook.exercise()->slug) : Standing{};
}

void Practice::follow() {
    m_isChecking = false;
    m_verdict.reset();
    m_hintCount = 0;
    if (const Exercise* exercise = m_workbook.exercise()) {
        m_hintCount = hintCountOf(*exercise);
        if (!m_examiner) {
            m_examiner = std::make_unique<Examiner>();
            connect(m_examiner.get(), &Examiner::judged, this, &Practice::accept);
        }
        m_examiner->prepare(loadProgram(exercise->checkFile).value_or(Program()));
    } else {
        m_examiner.reset();
    }
    emit changed();
}

void Practice::examine() {
    const auto check = loadProgram(m_workbook.exercise()->checkFile);
    if (!check)
        return accept({.obstacle = Verdict::Obstacle::CheckDoesNotBuild, .cause = check.error().text()});
    if (const auto& problem = m_workbook.programProblem())
        return accept({.obstacle = Verdict::Obstacle::ProgramDoesNotBuild, .cause = problem->text()});
    m_examiner->examine({m_workbook.playback().session().program(), *check});
}

void Practice::accept(const Verdict& verdict) {
    m_isChecking = false;
    m_verdict = verdict;
    if (verdict.passed()) {
        for (const Document* document : m_workbook.documents()) std::ignore = document->backUp();
    }
    if (verdict.judgesTheCode()) {
        Standing judged = standing();
        judged.noteVerdict(m_checkedFingerprint, verdict.passed());
        if (judged != standing()) m_workbook.achieve(judged);
    }
    emit changed();
}

} // namespace cuaderno
