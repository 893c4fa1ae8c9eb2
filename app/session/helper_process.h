// One of our helper programs, beside the application and spoken to in messages. Each is a fresh fork.
#pragma once

#include "protocol/messages.h"

#include <QSocketNotifier>

namespace cuaderno {

class HelperProcess : public QObject {
    Q_OBJECT

public:
    HelperProcess(const QString& program, const QStringList& arguments, const QString& folder);
    ~HelperProcess() override;

    void send(const Message& message);
    /// Kills the process without waiting for it. No signal follows.
    void stop();

    bool isAlive() const { return m_fork != nullptr; }
    /// 0 until it has started.
    qint64 processId() const;

signals:
    void received(const cuaderno::Message& message);
    /// It ended, could not start, or sent something malformed.
    void lost(const QString& cause);

private:
    struct Fork;

    void writeMessages();
    void readMessages();
    void lose(const QString& cause);

    QStringList m_command;
    std::shared_ptr<Fork> m_fork;
    QSocketNotifier m_readable{QSocketNotifier::Read};
    QSocketNotifier m_writable{QSocketNotifier::Write};
    QByteArray m_unread;
    QByteArray m_unwritten;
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
