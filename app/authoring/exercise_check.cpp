#include "authoring/exercise_check.h"

#include "course/exercise.h"
#include "exercises/exam_pool.h"

namespace cuaderno {
namespace {

using Obstacle = Verdict::Obstacle;

/// What is wrong with a verdict, or nothing.
using Expectation = QString (*)(const Verdict&);

QString accountOf(const Verdict& verdict) {
    return verdict.headline() + ". " + verdict.detail();
}

QString mustPass(const Verdict& verdict) {
    return verdict.passed() ? QString()
                            : QObject::tr("this solution does not pass: %1").arg(accountOf(verdict));
}

/// In a trial: a program that does not compile proves nothing about the check.
QString mustFail(const Verdict& verdict) {
    if (verdict.passed()) return QObject::tr("this wrong answer passes; make the check stricter");
    return verdict.obstacle == Obstacle::None ? QString() : verdict.cause;
}

QString emptyMustFail(const Verdict& verdict) {
    if (verdict.passed()) return QObject::tr("an empty program passes; make the check stricter");
    if (verdict.obstacle != Obstacle::CheckStopped) return {};
    return QObject::tr(
               "the check breaks on an empty program; use exigir() before it takes anything for granted. %1")
        .arg(verdict.cause);
}

QString mustFailOnlyItsGoals(const Verdict& verdict) {
    if (verdict.obstacle != Obstacle::None) return verdict.cause;
    for (const Trial& trial : verdict.trials) {
        if (trial.isGoal && trial.passed)
            return QObject::tr("the starter already passes “%1”; make it a requisito() or change the starter")
                .arg(trial.title);
        if (!trial.isGoal && !trial.passed)
            return QObject::tr("the starter fails “%1”; make it an objetivo() or change the starter. %2")
                .arg(trial.title, trial.failure);
    }
    return {};
}

class Prover {
public:
    explicit Prover(const Course& course) : m_course(course) {}

    void add(const Exercise& exercise) {
        const auto starter = starterOf(exercise);
        add(exercise, exercise.patchFile.isEmpty() ? exercise.checkFile : exercise.patchFile, starter,
            mustFailOnlyItsGoals);
        if (!starter) return;
        add(exercise, exercise.checkFile,
            "#include <juego.h>\nint main() { while (siguienteFotograma()) {} }\n", emptyMustFail);
        if (!m_course.hasSolutions) return;
        QSet<QString> seen{withoutSpaces(*starter)};
        for (const Attempt kind : attemptKinds) {
            const QStringList files = filesOf(m_course, exercise, kind);
            if (files.isEmpty())
                m_findings.problems +=
                    {exercise.textFile, 0,
                     QObject::tr("the exercise needs a %1.diff or a %1.cpp beside this file")
                         .arg(stemOf(kind))};
            for (const QString& file : files) {
                const auto text = textOfAttempt(exercise, file);
                if (text && seen.contains(withoutSpaces(*text)))
                    m_findings.problems +=
                        {file, 0,
                         QObject::tr(
                             "it is the same as another of the exercise's programs; write it differently")};
                seen += withoutSpaces(text.value_or(QString()));
                add(exercise, file, text, kind == Attempt::Cheat ? mustFail : mustPass);
            }
        }
    }

    Findings finish() {
        examineAll(m_jobs);
        for (QList<FileProblem>* list : {&m_findings.problems, &m_findings.messages}) {
            std::ranges::sort(*list, {}, &FileProblem::text);
            list->erase(std::ranges::unique(*list).begin(), list->end());
        }
        return m_findings;
    }

private:
    static QString withoutSpaces(const QString& code) { return code.simplified().remove(' '); }

    void add(const Exercise& exercise, const QString& file, const Result<QString>& text,
             Expectation expectation) {
        const auto exam = text.and_then(std::bind_front(examOf, exercise));
        if (!exam) {
            m_findings.problems += exam.error();
            return;
        }
        m_jobs.push_back({[exam] { return *exam; },
                          [this, &exercise, file, expectation](const Verdict& verdict) {
                              if (verdict.obstacle == Obstacle::CheckDoesNotBuild)
                                  m_findings.problems += {exercise.checkFile, 0, verdict.cause};
                              else if (const QString fault = expectation(verdict); !fault.isEmpty())
                                  m_findings.problems += {file, 0, fault};
                              else if (!verdict.passed() && expectation != emptyMustFail)
                                  m_findings.messages += {file, 0, accountOf(verdict)};
                          }});
    }

    const Course& m_course;
    std::vector<ExamJob> m_jobs;
    Findings m_findings;
};

} // namespace

Findings checkExercises(const Course& course, const QList<const Exercise*>& exercises) {
    Prover prover(course);
    for (const Exercise* exercise : exercises) prover.add(*exercise);
    return prover.finish();
}

} // namespace cuaderno
