#include "exercises/grades.h"

#include "course/exercise.h"
#include "exercises/exam_pool.h"
#include "files/csv.h"
#include "files/file_io.h"
#include "render/frame_painter.h"

#include <QCollator>

namespace cuaderno {
namespace {

using Kind = Mark::Kind;

Program programWith(const ChangedFiles& code, const Program& starter) {
    std::vector<File> files;
    for (const auto& [name, bytes] : code.asKeyValueRange())
        files.push_back({name.toStdString(), bytes.toStdString()});
    return withFiles(starter, files);
}

/// Saving with another editor's line ends is no attempt.
bool isUntried(const Program& program, const Program& starter) {
    const auto isSameText = [](const File& one, const File& other) {
        const auto text = decodeText(QByteArray::fromStdString(one.bytes), {});
        return text && text == decodeText(QByteArray::fromStdString(other.bytes), {});
    };
    return program.assets == starter.assets &&
           std::ranges::equal(program.sources, starter.sources, isSameText);
}

Result<QList<Exam>> startersOf(const QList<const Exercise*>& exercises) {
    QList<Exam> starters;
    for (const Exercise* exercise : exercises) {
        auto exam =
            starterOf(*exercise).and_then([&](const QString& text) { return examOf(*exercise, text); });
        if (!exam) return tl::unexpected(exam.error());
        starters += *exam;
    }
    return starters;
}

void enter(const Verdict& verdict, Mark& mark) {
    mark.kind = verdict.passed() ? Kind::Passed : Kind::Failed;
    if (!verdict.judgesTheCode()) mark.kind = Kind::Undecided;
    const Trial* failed = verdict.firstFailure();
    mark.headline = failed ? QObject::tr("It does not meet “%1”").arg(failed->title) : verdict.headline();
    mark.detail = verdict.detail();
    if (verdict.picture && failed && failed->evidence)
        mark.png = snapshotAsPng(*verdict.picture, {failed->evidence->overlay});
}

} // namespace

QString Mark::word() const {
    switch (kind) {
    case Kind::Failed: return QObject::tr("fails");
    case Kind::Passed: return QObject::tr("passed");
    case Kind::Undecided: return QObject::tr("needs a look");
    case Kind::Untried: break;
    }
    return QObject::tr("not tried");
}

QStringList GradeRow::ownGames() const {
    if (!submission.handIn) return {};
    QStringList names;
    for (const HandIn::Entry& file : submission.handIn->files) {
        if (file.path.startsWith(Workspace::idOfOwnGame({}))) names += file.path.section('/', 1, 1);
    }
    names.removeDuplicates();
    std::ranges::sort(names, QCollator());
    return names;
}

QString GradeRow::remark() const {
    if (!submission.handIn)
        return QObject::tr("It cannot be graded: %1").arg(submission.handIn.error().cause);
    QStringList remarks;
    if (submission.hasAnothersName)
        remarks +=
            QObject::tr("The hand-in bears another name than Moodle's, “%1”").arg(submission.handIn->name);
    if (const QStringList& older = submission.superseded; !older.isEmpty()) {
        constexpr qsizetype mostNamed = 5;
        remarks += QObject::tr("The newest of %1 hand-ins with this name. Not graded: %2")
                       .arg(older.size() + 1)
                       .arg(older.mid(0, mostNamed).join(", ") + (older.size() > mostNamed ? "…" : ""));
    }
    return remarks.join(". ");
}

Result<Grades> grade(const QList<const Exercise*>& exercises, const QList<Submission>& submissions,
                     const GradingOptions& options) {
    const auto starters = startersOf(exercises);
    if (!starters) return tl::unexpected(starters.error());
    Grades grades{exercises};
    std::ranges::transform(*starters, std::back_inserter(grades.starters), &Exam::program);
    for (const Submission& submission : submissions)
        grades.rows += GradeRow{submission, QList<Mark>(submission.handIn ? exercises.size() : 0)};

    std::vector<ExamJob> jobs;
    // What is no learner's fault must not become their mark.
    std::optional<FileProblem> obstacle;
    qsizetype done = 0;
    for (qsizetype index = 0; index < exercises.size(); ++index) {
        for (GradeRow& row : grades.rows) {
            if (!row.submission.handIn) continue;
            Mark& mark = row.marks[index];
            const Exam& starter = starters->at(index);
            const HandIn& handIn = *row.submission.handIn;
            mark.code = handIn.filesOf(Workspace::idOfExercise(handIn.courseId, exercises[index]->slug));
            const Program program = programWith(mark.code, starter.program);
            if (isUntried(program, starter.program)) continue;
            if (const auto fits = checkSourceSizes(program); !fits) {
                enter({.obstacle = Verdict::Obstacle::ProgramDoesNotBuild, .cause = fits.error().text()},
                      mark);
                continue;
            }
            jobs.push_back({[&] {
                                return Exam{.program = programWith(mark.code, starter.program),
                                            .check = starter.check,
                                            .wantsPicture = options.wantsPictures,
                                            .endsAtFirstFailure = true};
                            },
                            [&, index](const Verdict& verdict) {
                                if (verdict.obstacle == Verdict::Obstacle::CheckDoesNotBuild)
                                    obstacle = {exercises[index]->checkFile, 0, verdict.cause};
                                if (verdict.obstacle == Verdict::Obstacle::NoRoom)
                                    obstacle = {QDir::tempPath(), 0, verdict.cause};
                                enter(verdict, mark);
                                options.onProgress(++done, std::ssize(jobs));
                            }});
        }
    }
    examineAll(jobs);
    if (obstacle) return tl::unexpected(*obstacle);
    return grades;
}

QByteArray gradesAsCsv(const Grades& grades, const QLocale& locale) {
    Csv csv(locale);
    csv.text(QObject::tr("Name"))
        .text(QObject::tr("Date"))
        .text(QObject::tr("Passed"))
        .text(QObject::tr("Tried"));
    for (const Exercise* exercise : grades.exercises) csv.text(exercise->label + ' ' + exercise->title);
    csv.text(QObject::tr("Own games")).text(QObject::tr("File")).text(QObject::tr("Remarks")).endRow();
    for (const GradeRow& row : grades.rows) {
        csv.text(row.submission.name);
        if (row.submission.handIn) {
            csv.value(row.submission.handIn->made.toLocalTime().toString("yyyy-MM-dd HH:mm"));
            csv.value(QString::number(row.count(Kind::Passed)));
            csv.value(QString::number(row.marks.size() - row.count(Kind::Untried)));
            for (const Mark& mark : row.marks) csv.text(mark.word());
        } else {
            for (qsizetype blank = 0; blank < 3 + grades.exercises.size(); ++blank) csv.value({});
        }
        csv.text(row.ownGames().join(", ")).text(row.submission.source).text(row.remark()).endRow();
    }
    return csv.bytes();
}

} // namespace cuaderno
