// cuaderno check and cuaderno export.
#include "authoring/course_check.h"
#include "cli/command_line.h"
#include "cli/commands.h"
#include "files/file_io.h"
#include "site/game_page.h"
#include "site/site_writer.h"

namespace cuaderno::cli {

int check(const QStringList& arguments) {
    CommandLine line(QObject::tr("Checks a course: its links, its figures, its games and its exercises."));
    line.addOption(
        {"messages", QObject::tr("Also prints what each exercise tells its starter and its wrong answers.")});
    line.addChaptersOption();
    line.addCourseOption();
    line.read(arguments, 0);
    const Course course = line.course();
    const QList<const Chapter*> chapters = line.chapters(course);
    const Findings findings = checkCourse(course, chapters);
    if (line.isSet("messages")) {
        printLine(QObject::tr("These are no faults, but what a learner would read on failing:"));
        for (const FileProblem& message : findings.messages) printLine(message.text());
    }
    if (!findings.problems.isEmpty()) throw CourseFault{findings.problems};
    printLine(QObject::tr("The course is in order. Chapters checked: %1. Exercises: %2.")
                  .arg(chapters.size())
                  .arg(exercisesOf(chapters).size()));
    return Done;
}

int exportSite(const QStringList& arguments) {
    CommandLine line(QObject::tr("Writes a course as a web site."));
    line.addRequiredArgument(QObject::tr("DIR"), QObject::tr("The folder to write to."));
    line.addOptions(
        {{"solutions", QObject::tr("Includes the exercises' solutions.")},
         {"game", QObject::tr("Exports only this program, as one HTML file, which is given in place of DIR."),
          QObject::tr("FILE")}});
    line.addCourseOption();
    line.addProgressOption();
    line.read(arguments, 1);
    const QString folder = line.positionalArguments().front();
    const Course course = line.course();
    requireOutside(course, folder);

    if (line.isSet("game")) {
        orUsageError(readBytes(line.value("game"), limits::sourceBytes));
        orUsageError(writeGamePage(orCourseFault(buildGamePage(line.value("game"))), folder));
        printLine(QObject::tr("The game is ready. Open %1").arg(folder));
        return Done;
    }
    const auto site = buildSite(course, {line.isSet("solutions"), line.progressReporter()});
    if (!site) throw CourseFault{site.error()};
    for (const FileProblem& warning : site->warnings) printError(warning.text());
    orUsageError(writeSite(site->files, folder));
    printLine(QObject::tr("The site is ready. Open %1").arg(folder + "/index.html"));
    return Done;
}

} // namespace cuaderno::cli
