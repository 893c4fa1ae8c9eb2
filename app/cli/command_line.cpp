#include "cli/command_line.h"

#include <cstdio>

namespace cuaderno::cli {

CommandLine::CommandLine(const QString& description) {
    setApplicationDescription(description);
    addOption({{"h", "help"}, QObject::tr("Shows this help.")});
    addOption({"version", QObject::tr("Shows the version.")});
    addOption({"lang", QObject::tr("The interface's language."), "es|en", "es"});
}

void CommandLine::addCourseOption() {
    addOption({"course", QObject::tr("The folder of another course."), "DIR", CUADERNO_LESSONS});
}

void CommandLine::read(const QStringList& arguments, int leastPositional, int mostPositional) {
    if (!parse(arguments)) throw UsageError{errorText()};
    if (isSet("help")) showHelp(Done);
    if (isSet("version")) showVersion();
    if (value("lang") != "es" && value("lang") != "en")
        throw UsageError{QObject::tr("--lang takes es or en")};
    const QStringList given = positionalArguments();
    if (given.size() < leastPositional) throw UsageError{QObject::tr("an argument is missing; see --help")};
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

QString CommandLine::courseFolder() const {
    return value("course");
}

void printOut(const QByteArray& bytes) {
    std::fwrite(bytes.data(), 1, static_cast<std::size_t>(bytes.size()), stdout);
    std::fflush(stdout);
}

void printError(const QString& line) {
    std::fputs((line + '\n').toUtf8().constData(), stderr);
}

} // namespace cuaderno::cli
