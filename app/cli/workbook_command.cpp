// cuaderno with no command: the window.
#include "cli/command_line.h"
#include "cli/commands.h"
#include "ui/shell/main_window.h"

#include <QApplication>

namespace cuaderno::cli {
namespace {

const Chapter& chosenChapter(const CommandLine& line, const Course& course) {
    if (!line.isSet("chapter")) return MainWindow::lastChapterOf(course);
    if (const Chapter* chapter = course.chapter(line.value("chapter"))) return *chapter;
    QStringList slugs;
    for (const Chapter& chapter : course.chapters) slugs += chapter.slug;
    throw UsageError{QObject::tr("there is no chapter “%1”; the course has: %2")
                         .arg(line.value("chapter"), slugs.join(", "))};
}

} // namespace

int openWorkbook(const QStringList& arguments) {
    CommandLine line(QObject::tr("A workbook for learning to program games in C++.\n"
                                 "Other commands, each with its own --help: run, check, export."));
    line.addPositionalArgument("FILE", QObject::tr("A C++ file to open instead of a chapter."), "[FILE]");
    line.addOptions({{"chapter", QObject::tr("The chapter to open."), "SLUG"},
                     {"workspace", QObject::tr("The folder where your work is kept."), "DIR",
                      Workspace::defaultFolder()}});
    line.addCourseOption();
    line.read(arguments, 0, 1);

    auto course = loadCourse(line.courseFolder());
    if (!course) {
        printError(course.error().text());
        return AtFault;
    }
    const QString folder = line.value("workspace");
    if (folder.isEmpty() || course->owns(folder))
        throw UsageError{QObject::tr("choose a folder outside the course")};
    Workbook workbook(std::move(*course), orUsageError(Workspace::open(folder)));
    const Chapter& chapter = chosenChapter(line, workbook.course());
    const QStringList files = line.positionalArguments();
    if (const auto opened =
            files.isEmpty() ? workbook.openChapter(chapter) : workbook.openFile(files.front());
        !opened) {
        printError(opened.error().text());
        return files.isEmpty() ? AtFault : WrongUsage;
    }
    if (!qobject_cast<QApplication*>(QCoreApplication::instance()))
        throw UsageError{
            QObject::tr("there is no display for the window; the commands run, check and export need none")};

    MainWindow window(workbook);
    window.show();
    return QApplication::exec();
}

} // namespace cuaderno::cli
