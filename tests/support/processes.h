// What /proc says of the processes that a test has started.
#pragma once

#include <QList>
#include <QString>

#include <chrono>

namespace cuaderno::test {

/// Children, their children, and so on.
QList<qint64> descendantsOf(qint64 process);
/// This process and its descendants.
QList<qint64> ownProcesses();
QString nameOfProcess(qint64 process);
/// A process that is only waiting to be reaped does not count.
bool isRunning(qint64 process);

/// Proportional set size, which counts shared pages once.
double megabytesOf(const QList<qint64>& processes);
qsizetype descriptorsOf(const QList<qint64>& processes);
std::chrono::milliseconds cpuTimeOf(const QList<qint64>& processes);

} // namespace cuaderno::test
