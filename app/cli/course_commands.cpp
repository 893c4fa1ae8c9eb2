// cuaderno check and cuaderno export.
#include "authoring/course_check.h"
#include "cli/command_line.h"
#include "cli/commands.h"
#include "site/site_writer.h"

namespace cuaderno::cli {
namespace {

int report(const QList<FileProblem>& problems) {
    for (const FileProblem& problem : problems) printError(problem.text());
    return AtFault;
}

} // namespace

int check(const QStringList& arguments) {
    CommandLine line(QObject::tr("Checks a course: its links, its figures and its games."));
    line.addCourseOption();
    line.read(arguments, 0, 0);
    const auto course = loadCourse(line.courseFolder());
    if (!course) return report({course.error()});
    if (const auto problems = checkCourse(*course); !problems.isEmpty()) return report(problems);
    printOut(
        QObject::tr("The course is in order. Chapters checked: %1.").arg(course->chapters.size()).toUtf8() +
        '\n');
    return Done;
}

int exportSite(const QStringList& arguments) {
    CommandLine line(QObject::tr("Writes a course as a web site."));
    line.addPositionalArgument("DIR", QObject::tr("The folder to write to."), "export DIR");
    line.addCourseOption();
    line.read(arguments, 1, 1);
    const QString folder = line.positionalArguments().front();
    const auto course = loadCourse(line.courseFolder());
    if (!course) return report({course.error()});
    if (folder.isEmpty() || course->owns(folder))
        throw UsageError{QObject::tr("choose a folder outside the course")};

    const auto files = buildSite(*course);
    if (!files) return report(files.error());
    if (const auto written = writeSite(*files, folder); !written) throw UsageError{written.error().text()};
    printOut(QObject::tr("The site is ready. Open %1").arg(folder + "/index.html").toUtf8() + '\n');
    return Done;
}

} // namespace cuaderno::cli
