// The teacher's commands: grade, new and pack.
#include "authoring/course_check.h"
#include "authoring/course_files.h"
#include "cli/command_line.h"
#include "cli/commands.h"
#include "files/file_io.h"
#include "site/grade_report.h"
#include "site/site_writer.h"

namespace cuaderno::cli {
namespace {

void printSummary(const Grades& grades) {
    for (const GradeRow& row : grades.rows) {
        if (!row.submission.handIn) {
            printError(row.submission.handIn.error().text());
            continue;
        }
        const auto count = [&](Mark::Kind kind) { return QString::number(row.count(kind)); };
        QString summary = QObject::tr("%1: passes %2, fails %3, has not tried %4")
                              .arg(row.submission.name, count(Mark::Kind::Passed), count(Mark::Kind::Failed),
                                   count(Mark::Kind::Untried));
        if (row.count(Mark::Kind::Undecided) > 0)
            summary += QObject::tr("; to be looked at: %1").arg(count(Mark::Kind::Undecided));
        printLine(row.remark().isEmpty() ? summary : summary + ". " + row.remark());
    }
}

} // namespace

int gradeHandIns(const QStringList& arguments) {
    CommandLine line(QObject::tr("Grades hand-ins, by running every check again."));
    line.addRequiredArgument(QObject::tr("HANDIN"),
                             QObject::tr("Hand-ins, folders of them, or ZIP files such as Moodle's."), "...");
    line.addOptions({{"csv", QObject::tr("Writes the marks for a spreadsheet."), QObject::tr("FILE")},
                     {"html", QObject::tr("Writes a report with each learner's code and failures."),
                      QObject::tr("DIR")}});
    line.addChaptersOption();
    line.addCourseOption();
    line.addProgressOption();
    line.read(arguments, std::numeric_limits<int>::max());
    const Course course = line.course();
    const QList<const Exercise*> exercises = exercisesOf(line.chapters(course));
    if (exercises.isEmpty())
        throw UsageError{QObject::tr("there are no exercises to grade in those chapters")};
    for (const QString option : {"csv", "html"}) {
        if (line.isSet(option)) requireOutside(course, line.value(option));
    }
    if (line.isSet("csv") &&
        (line.value("csv").endsWith(HandIn::suffix) || line.value("csv").endsWith(".zip")))
        throw UsageError{
            QObject::tr("--csv takes the file to write, such as notas.csv, and “%1” looks like a hand-in")
                .arg(line.value("csv"))};

    const auto submissions = orUsageError(gatherSubmissions(line.positionalArguments(), course.id));
    const Grades grades =
        orCourseFault(grade(exercises, submissions, {line.isSet("html"), line.progressReporter()}));
    printSummary(grades);
    if (line.isSet("csv"))
        orUsageError(writeAtomically(line.value("csv"), gradesAsCsv(grades, QLocale::system())));
    if (line.isSet("html")) orUsageError(writeSite(buildGradeReport(course, grades), line.value("html")));
    return Done;
}

int newCourse(const QStringList& arguments) {
    CommandLine line(QObject::tr("Starts a course of your own."));
    line.addRequiredArgument(QObject::tr("DIR"), QObject::tr("A new or empty folder."));
    line.addOption({"copy", QObject::tr("Starts from a copy of the whole course, to reorder and extend.")});
    line.addCourseOption();
    line.read(arguments, 1);
    const QString folder = line.positionalArguments().front();
    const Course course = line.course();
    requireOutside(course, folder);
    orUsageError(line.isSet("copy") ? copyCourse(course, folder, Solutions::Included) : startCourse(folder));
    printLine(QObject::tr("Your course is ready. Open it with: cuaderno --course \"%1\"").arg(folder));
    return Done;
}

int packCourse(const QStringList& arguments) {
    CommandLine line(QObject::tr("Copies a course for learners, without its solutions."));
    line.addRequiredArgument(QObject::tr("DIR"), QObject::tr("A new or empty folder."));
    line.addCourseOption();
    line.read(arguments, 1);
    const QString folder = line.positionalArguments().front();
    const Course course = line.course();
    requireOutside(course, folder);
    if (const auto problems = checkCourse(course, chaptersIn(course, {}).value()).problems;
        !problems.isEmpty())
        throw CourseFault{problems};
    orUsageError(copyCourse(course, folder, Solutions::LeftOut));
    printLine(
        QObject::tr("The course is packed. Learners open it with: cuaderno --course \"%1\"").arg(folder));
    return Done;
}

} // namespace cuaderno::cli
