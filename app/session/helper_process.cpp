#include "session/helper_process.h"

#include "protocol/encoding.h"
#include "sandbox/process.h"

#include <QCoreApplication>

namespace cuaderno {

HelperProcess::HelperProcess(const QString& program, const QStringList& arguments, const QString& folder)
    // It belongs to the application, because it outlives this object until the kernel has reaped it.
    : m_process(new QProcess(QCoreApplication::instance())) {
    // None of the user's environment: it may hold secrets, and its size would move a game's stack.
    QProcessEnvironment environment;
    environment.insert("TZ", "UTC0");
    m_process->setProcessEnvironment(environment);
    m_process->setWorkingDirectory(folder);
    m_process->setChildProcessModifier([parent = static_cast<pid_t>(QCoreApplication::applicationPid())] {
        sandbox::prepareHelper(parent);
    });

    connect(m_process, &QProcess::readyReadStandardOutput, this, &HelperProcess::readMessages);
    connect(m_process, &QProcess::finished, this, [this] {
        const QString said = QString::fromUtf8(m_process->readAllStandardError().right(500)).trimmed();
        lose(said.isEmpty() ? "the process ended unexpectedly" : said);
    });
    // Queued, since start() can fail before our owner has connected to us.
    connect(
        m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (m_process && error == QProcess::FailedToStart)
                lose(m_process->program() + ": " + m_process->errorString());
        },
        Qt::QueuedConnection);
    m_process->start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
}

HelperProcess::~HelperProcess() {
    stop();
}

void HelperProcess::send(const Message& message) {
    if (m_process && m_process->isWritable()) m_process->write(QByteArray::fromStdString(encode(message)));
}

void HelperProcess::stop() {
    QProcess* process = std::exchange(m_process, nullptr);
    if (!process) return;
    process->disconnect(this);
    if (process->state() == QProcess::NotRunning) {
        process->deleteLater();
        return;
    }
    connect(process, &QProcess::finished, process, &QObject::deleteLater);
    connect(QCoreApplication::instance(), &QObject::destroyed, process, [process] { process->close(); });
    process->kill();
}

void HelperProcess::readMessages() {
    m_unread += m_process->readAllStandardOutput();
    while (m_process && static_cast<std::size_t>(m_unread.size()) >= headerBytes) {
        const std::string_view unread(m_unread.data(), static_cast<std::size_t>(m_unread.size()));
        const auto size = bodySize(unread);
        if (size && unread.size() < headerBytes + *size) return;
        const auto message = size ? decode(unread.substr(headerBytes, *size)) : std::nullopt;
        if (!size || !message) {
            lose("the process sent a malformed message");
            return;
        }
        m_unread.remove(0, qsizetype{headerBytes} + static_cast<qsizetype>(*size));
        emit received(*message);
    }
}

void HelperProcess::lose(const QString& cause) {
    stop();
    emit lost(cause);
}

} // namespace cuaderno
