#include "support/command.h"

namespace cuaderno::test {

Command::Command(const QStringList& arguments, const std::function<void()>& beforeExec,
                 const Variables& variables) {
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(variable);
    for (const auto& [name, value] : variables) environment.insert(name, value);
    setProcessEnvironment(environment);
    if (beforeExec) setChildProcessModifier(beforeExec);
    start(QCoreApplication::applicationDirPath() + "/cuaderno", arguments);
    waitForStarted();
}

Command::~Command() {
    close();
}

int Command::status() {
    waitForFinished(-1); // Qt Test ends a test that takes too long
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

} // namespace cuaderno::test
