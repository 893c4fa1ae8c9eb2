#include "support/processes.h"

#include "sandbox/process.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace cuaderno::test {
namespace {

QByteArray procFile(qint64 process, const QString& name) {
    QFile file(QString("/proc/%1/%2").arg(process).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// What follows the name in /proc/N/stat: the state, the parent...
QByteArrayList statOf(qint64 process) {
    const QByteArray stat = procFile(process, "stat");
    return stat.mid(stat.lastIndexOf(')') + 2).split(' ');
}

} // namespace

QList<qint64> descendantsOf(qint64 process) {
    QMultiHash<qint64, qint64> children;
    for (const QString& entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs))
        children.insert(statOf(entry.toLongLong()).value(1).toLongLong(), entry.toLongLong());
    QList<qint64> found = children.values(process);
    for (qsizetype next = 0; next < found.size(); ++next) found += children.values(found[next]);
    return found;
}

QList<qint64> ownProcesses() {
    const qint64 own = QCoreApplication::applicationPid();
    return descendantsOf(own) << own;
}

QString nameOfProcess(qint64 process) {
    return QFileInfo(QFile::symLinkTarget(QString("/proc/%1/exe").arg(process))).fileName();
}

bool isRunning(qint64 process) {
    const QByteArray state = statOf(process).value(0);
    return !state.isEmpty() && state != "Z" && state != "X";
}

double megabytesOf(const QList<qint64>& processes) {
    static const QRegularExpression size(R"(\nPss: +(\d+))");
    double kilobytes = 0;
    for (const qint64 process : processes)
        kilobytes += size.match(procFile(process, "smaps_rollup")).captured(1).toDouble();
    return kilobytes / 1024;
}

qsizetype descriptorsOf(const QList<qint64>& processes) {
    qsizetype count = 0;
    for (const qint64 process : processes)
        count += QDir(QString("/proc/%1/fd").arg(process))
                     .entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)
                     .size();
    return count;
}

std::chrono::milliseconds cpuTimeOf(const QList<qint64>& processes) {
    std::chrono::milliseconds total{};
    for (const qint64 process : processes)
        total += sandbox::activityOf(static_cast<pid_t>(process)).value_or(sandbox::Activity{}).cpuTime;
    return total;
}

} // namespace cuaderno::test
