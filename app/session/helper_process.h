// One of our helper programs, started beside the application and spoken to in messages.
#pragma once

#include "protocol/messages.h"

#include <QProcess>

namespace cuaderno {

class HelperProcess : public QObject {
    Q_OBJECT

public:
    HelperProcess(const QString& program, const QStringList& arguments, const QString& folder);
    ~HelperProcess() override;

    void send(const Message& message);
    /// Kills the process without waiting for it. No signal follows.
    void stop();

    bool isAlive() const { return m_process != nullptr; }
    qint64 processId() const { return m_process ? m_process->processId() : 0; }

signals:
    void received(const cuaderno::Message& message);
    /// It ended, could not start, or sent something malformed.
    void lost(const QString& cause);

private:
    void readMessages();
    void lose(const QString& cause);

    QProcess* m_process;
    QByteArray m_unread;
};

/// For owners that may drop a process from within one of its own signals.
struct StopProcess {
    template <class Process>
    void operator()(Process* process) const {
        process->stop();
        process->disconnect();
        process->deleteLater();
    }
};
using OwnedHelper = std::unique_ptr<HelperProcess, StopProcess>;

} // namespace cuaderno
