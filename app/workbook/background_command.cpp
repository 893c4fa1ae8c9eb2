#include "workbook/background_command.h"

#include "sandbox/process.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace cuaderno {

BackgroundCommand::BackgroundCommand(const Course& course, QStringList arguments, const QStringList& paths,
                                     QObject* parent)
    : QObject(parent) {
    m_process.setChildProcessModifier([application = static_cast<pid_t>(QCoreApplication::applicationPid())] {
        sandbox::dieWithParent(application);
    });
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &BackgroundCommand::readProgress);
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        const bool hasCrashed = status != QProcess::NormalExit;
        emit finished(!hasCrashed && code == 0,
                      hasCrashed ? m_process.errorString()
                                 : QString(m_process.readAllStandardError()).section('\n', 0, 4).trimmed());
    });
    // Queued, since start() can fail before our owner has connected to us.
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) emit finished(false, m_process.errorString());
        },
        Qt::QueuedConnection);

    const QString language = QLocale().language() == QLocale::Spanish ? "es" : "en";
    arguments << "--progress" << "--course" << course.folder << "--lang" << language << "--" << paths;
    m_process.start(QCoreApplication::applicationDirPath() + "/cuaderno", arguments);
}

BackgroundCommand::~BackgroundCommand() {
    m_process.disconnect(this);
    // Asked rather than killed, so that it finishes if it is in the last instant of replacing a site.
    m_process.terminate();
    m_process.waitForFinished();
}

void BackgroundCommand::readProgress() {
    static const QRegularExpression step(R"(\A(\d+)/(\d+)$)");
    while (m_process.canReadLine()) {
        if (const auto numbers = step.match(m_process.readLine()); numbers.hasMatch())
            emit progressed(numbers.captured(1).toInt(), numbers.captured(2).toInt());
    }
}

} // namespace cuaderno
