// One of our helper programs, started beside the application and spoken to in messages.
#pragma once

#include "protocol/messages.h"

#include <QProcess>

namespace cuaderno {

/// For owners that may drop an object from within one of its own signals.
struct DeleteLater {
    void operator()(QObject* object) const {
        object->disconnect();
        object->deleteLater();
    }
};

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

} // namespace cuaderno
