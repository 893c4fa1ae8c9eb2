// A class's marks. Every check is run again: what a hand-in says of its own progress counts for nothing.
#pragma once

#include "exercises/exam.h"
#include "exercises/submissions.h"

#include <QLocale>

namespace cuaderno {

struct Mark {
    /// Undecided: the check stopped short of a verdict.
    enum class Kind : std::uint8_t { Untried, Failed, Passed, Undecided };

    Kind kind = Kind::Untried;
    ChangedFiles code{};
    // Of one that is tried and not passed.
    QString headline{};
    QString detail{};
    QByteArray png{};

    QString word() const;
};

struct GradeRow {
    Submission submission;
    /// One for each exercise; none if the hand-in cannot be read.
    QList<Mark> marks{};

    qsizetype count(Mark::Kind kind) const { return std::ranges::count(marks, kind, &Mark::kind); }
    /// The names of the learner's own games, in order.
    QStringList ownGames() const;
    /// What a teacher should know about the hand-in itself.
    QString remark() const;
};

struct Grades {
    QList<const Exercise*> exercises;
    /// One for each exercise.
    QList<Program> starters{};
    QList<GradeRow> rows{};
};

struct GradingOptions {
    /// Whether failures get the picture of their frame.
    bool wantsPictures = false;
    ProgressReporter onProgress = [](qsizetype, qsizetype) {};
};

/// Blocks until it is done. Fails only if the course is at fault.
Result<Grades> grade(const QList<const Exercise*>& exercises, const QList<Submission>& submissions,
                     const GradingOptions& options);

QByteArray gradesAsCsv(const Grades& grades, const QLocale& locale);

} // namespace cuaderno
