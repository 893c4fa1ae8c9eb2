// Runs the real `cuaderno` executable, and looks at the processes that it starts.
#pragma once

#include "support/environment.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace cuaderno::test {

class Command : public QProcess {
public:
    /// It has no display. `beforeExec` runs in the child.
    explicit Command(const QStringList& arguments, const std::function<void()>& beforeExec = {});
    ~Command() override;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;

    /// Waits for it to end.
    int status();
    QString errors();
    /// Waits for the next line of its output.
    QJsonObject nextJson();
};

/// Children, their children, and so on.
QList<qint64> descendantsOf(qint64 process);
QString nameOfProcess(qint64 process);
/// A process that is only waiting to be reaped does not count.
bool isRunning(qint64 process);

} // namespace cuaderno::test
