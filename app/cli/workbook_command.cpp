// cuaderno with no command: the window.
#include "cli/command_line.h"
#include "cli/commands.h"
#include "files/installation.h"
#include "files/source_text.h"
#include "ui/shell/desks.h"

#include <QApplication>

namespace cuaderno::cli {
namespace {

void requirePage(const Course& course, const QString& slug) {
    if (course.page(slug)) return;
    QStringList slugs;
    for (const Chapter& chapter : course.chapters) slugs += chapter.slug;
    throw UsageError{QObject::tr("there is no chapter “%1”; the course has: %2").arg(slug, slugs.join(", "))};
}

QString commandNames() {
    QStringList names;
    for (const Command& command : commands) names += command.name;
    return names.join(", ");
}

void rejectIfMeantAsCommand(const QString& word) {
    if (word.isEmpty() || !std::ranges::all_of(word, [](QChar each) { return each.isLetter(); }) ||
        QFileInfo::exists(word))
        return;
    if (commandNamed(word))
        throw UsageError{
            QObject::tr("the command goes before its options, as in “cuaderno %1 --help”").arg(word)};
    throw UsageError{
        QObject::tr("“%1” is neither a file nor a command; the commands are: %2").arg(word, commandNames())};
}

QString adviceWithoutDisplay() {
    return QObject::tr("there is no display for the window. These work without one:\n"
                       "  %1 export web\n"
                       "      writes the course as a site, to read and play in a browser\n"
                       "  %1 run %2 --shot game.png\n"
                       "      plays a game, and saves a picture of it\n"
                       "  %1 doctor\n"
                       "      says what this computer is missing\n"
                       "For the window, use a desktop session or “ssh -X”. On Windows, run “wsl --update”.")
        .arg(isInstalled() ? "cuaderno" : "./start",
             isInstalled() ? sharedPath("games/marciano/a.cpp") : "games/marciano/a.cpp");
}

} // namespace

int openWorkbook(const QStringList& arguments) {
    CommandLine line(QObject::tr("A workbook for learning to program games in C++.\n"
                                 "Other commands, each with its own --help: %1.")
                         .arg(commandNames()));
    line.addPositionalArgument(
        QObject::tr("FILE"),
        QObject::tr("A C or C++ file to open instead of a chapter, or a hand-in to look at."),
        QObject::tr("[FILE]"));
    line.addOptions({{"chapter", QObject::tr("The chapter to open."), QObject::tr("SLUG")},
                     {"workspace", QObject::tr("The folder where your work is kept."), QObject::tr("DIR"),
                      Workspace::defaultFolder()}});
    line.addOption({"desktop", QObject::tr("Also shows in a window why it cannot start.")});
    line.addCourseOption();
    line.parse(arguments); // read() tells its errors, unless this is the cause of them
    rejectIfMeantAsCommand(line.positionalArguments().value(0));
    line.read(arguments, 1);

    const bool namesWhatToOpen =
        line.isSet("course") || line.isSet("chapter") || !line.positionalArguments().isEmpty();
    const auto chosenBefore = namesWhatToOpen ? std::nullopt : lastChosenCourse();
    const Course course = chosenBefore ? *chosenBefore : line.course();
    requireOutside(course, line.value("workspace"));
    const Workspace workspace = orUsageError(Workspace::open(line.value("workspace")));
    const Opening opening{line.value("chapter"), line.positionalArguments().value(0)};
    rejectIfCourse(opening.file);
    if (line.isSet("chapter")) requirePage(course, opening.page);
    std::optional<HandIn> handIn;
    if (opening.file.endsWith(HandIn::suffix, Qt::CaseInsensitive))
        handIn = orUsageError(loadHandInOf(course.id, opening.file));
    else if (!line.positionalArguments().isEmpty())
        orUsageError(readSource(opening.file));
    if (!qobject_cast<QApplication*>(QCoreApplication::instance())) throw UsageError{adviceWithoutDisplay()};

    Desks desks(course, workspace);
    if (handIn)
        orUsageError(desks.openHandIn(*handIn));
    else if (!line.isSet("workspace") && desks.hasSeveralLearners())
        desks.askWhoIsThere(opening);
    else
        orCourseFault(desks.open(workspace, opening));
    return QApplication::exec();
}

} // namespace cuaderno::cli
