#include "support/command.h"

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

Command::Command(const QStringList& arguments, const std::function<void()>& beforeExec) {
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(variable);
    setProcessEnvironment(environment);
    if (beforeExec) setChildProcessModifier(beforeExec);
    start(QCoreApplication::applicationDirPath() + "/cuaderno", arguments);
    waitForStarted();
}

Command::~Command() {
    close();
}

int Command::status() {
    waitForFinished(280'000);
    return state() == NotRunning && exitStatus() == NormalExit ? exitCode() : -1;
}

QString Command::errors() {
    status();
    return readAllStandardError();
}

QJsonObject Command::nextJson() {
    while (!canReadLine() && waitForReadyRead(60'000)) {
    }
    return QJsonDocument::fromJson(readLine()).object();
}

QList<qint64> descendantsOf(qint64 process) {
    QList<qint64> found;
    for (const QString& entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        const qint64 other = entry.toLongLong();
        if (statOf(other).value(1).toLongLong() == process) found << other << descendantsOf(other);
    }
    return found;
}

QString nameOfProcess(qint64 process) {
    return QFileInfo(QFile::symLinkTarget(QString("/proc/%1/exe").arg(process))).fileName();
}

bool isRunning(qint64 process) {
    const QByteArray state = statOf(process).value(0);
    return !state.isEmpty() && state != "Z" && state != "X";
}

} // namespace cuaderno::test
