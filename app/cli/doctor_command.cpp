// cuaderno doctor.
#include "cli/command_line.h"
#include "cli/commands.h"
#include "packaging/health.h"

namespace cuaderno::cli {

int doctor(const QStringList& arguments) {
    CommandLine line(QObject::tr("Says what this computer is missing, and how programs are confined."));
    line.read(arguments, 0);

    const QStringList marks{QObject::tr("ok"), QObject::tr("note"), QObject::tr("MISSING")};
    constexpr int margin = 9;
    bool isWhole = true;
    examineInstallation([&](const Finding& finding) {
        QString text = marks[static_cast<int>(finding.state)].leftJustified(margin) + finding.subject;
        if (!finding.detail.isEmpty()) text += ": " + finding.detail;
        printLine(text.replace('\n', '\n' + QString(margin, ' ')));
        if (finding.state == Finding::State::Missing) isWhole = false;
    });
    printLine('\n' + (isWhole ? QObject::tr("Nothing is missing.") : QObject::tr("Something is missing.")));
    return isWhole ? Done : AtFault;
}

} // namespace cuaderno::cli
