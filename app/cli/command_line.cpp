#include "cli/command_line.h"

#include "files/installation.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <cstdio>

namespace cuaderno::cli {

CommandLine::CommandLine(const QString& description) {
    setApplicationDescription(description);
    addOption({{"h", "help"}, QObject::tr("Shows this help.")});
    addOption({"version", QObject::tr("Shows the version.")});
    addOption({"lang", QObject::tr("The interface's language."), "es|en", "es"});
}

void CommandLine::addRequiredArgument(const QString& name, const QString& description,
                                      const QString& suffix) {
    addPositionalArgument(name, description, name + suffix);
    m_required = name;
    m_description = description;
}

void CommandLine::addCourseOption() {
    addOption(
        {"course", QObject::tr("The folder of another course."), QObject::tr("DIR"), ownCourseFolder()});
}

void CommandLine::addChaptersOption() {
    addOption(
        {"chapters", QObject::tr("Only these chapters, by number or name: 1-5,8."), QObject::tr("LIST")});
}

void CommandLine::addProgressOption() {
    addOption({"progress", QObject::tr("Prints a line such as 3/40 at each step.")});
}

void CommandLine::read(const QStringList& arguments, int mostPositional) {
    if (!parse(arguments)) throw UsageError{errorText()};
    if (isSet("help")) {
        // Qt's usage starts with the program's path, and knows nothing of the command that must follow it.
        const QString path = QCoreApplication::arguments().front();
        QString help = helpText();
        printOut(help.replace(help.indexOf(path), path.size(), arguments.front()).toUtf8());
        std::exit(Done);
    }
    if (isSet("version")) showVersion();
    if (value("lang") != "es" && value("lang") != "en")
        throw UsageError{QObject::tr("--lang takes es or en")};
    const QStringList given = positionalArguments();
    if (given.isEmpty() && !m_required.isEmpty())
        throw UsageError{QObject::tr("%1 is missing, as in “%2 %1”. %3")
                             .arg(m_required, arguments.front(), m_description)};
    if (given.size() > mostPositional) rejectIfCourse(given[mostPositional]);
    if (given.size() > mostPositional)
        throw UsageError{QObject::tr("unexpected argument “%1”; see --help").arg(given[mostPositional])};
}

std::uint32_t CommandLine::number(const QString& option, std::uint32_t most) const {
    bool isNumber = false;
    const std::uint32_t parsed = value(option).toUInt(&isNumber);
    if (!isNumber || parsed > most)
        throw UsageError{QObject::tr("--%1 takes a whole number from 0 to %2, not “%3”")
                             .arg(option, QString::number(most), value(option))};
    return parsed;
}

Course CommandLine::course() const {
    return orCourseFault(loadCourse(value("course")));
}

QList<const Chapter*> CommandLine::chapters(const Course& course) const {
    auto chosen = chaptersIn(course, value("chapters"));
    if (!chosen) throw UsageError{chosen.error()};
    return *chosen;
}

ProgressReporter CommandLine::progressReporter() const {
    return [isWanted = isSet("progress")](qsizetype done, qsizetype total) {
        if (isWanted) printLine(QString("%1/%2").arg(done).arg(total));
    };
}

void requireOutside(const Course& course, const QString& path) {
    if (const auto outside = course.checkOutside(path); !outside) throw UsageError{outside.error().cause};
}

void rejectIfCourse(const QString& argument) {
    if (QFileInfo(argument).isDir() && loadCourse(argument))
        throw UsageError{QObject::tr("“%1” is a course; write --course before it").arg(argument)};
}

void printOut(const QByteArray& bytes) {
    std::fwrite(bytes.data(), 1, static_cast<std::size_t>(bytes.size()), stdout);
    std::fflush(stdout);
}

void printLine(const QString& line) {
    printOut(line.toUtf8() + '\n');
}

void printError(const QString& line) {
    std::fputs((line + '\n').toUtf8().constData(), stderr);
}

} // namespace cuaderno::cli
