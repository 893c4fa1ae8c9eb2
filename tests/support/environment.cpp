#include "support/environment.h"

#include "files/file_io.h"
#include "ui/application.h"

#include <QApplication>
#include <QDirIterator>
#include <QTimer>

namespace cuaderno::test {

QString sourcePath(const QString& relative) {
    return CUADERNO_ROOT "/" + relative;
}

Folder::Folder() : QTemporaryDir(QDir::temp().filePath("prueba del año XXXXXX")) {}

QString Folder::write(const QString& name, const QByteArray& bytes) const {
    if (!writeAtomically(filePath(name), bytes)) qFatal("cannot write a test's file");
    return filePath(name);
}

QByteArray contentsOf(const QString& path) {
    return readBytes(path).value_or(QByteArray());
}

QString writeSmallCourse(const Folder& folder) {
    const QDir fixture(sourcePath("tests/support/small_course"));
    for (QDirIterator file(fixture.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        folder.write("curso/" + fixture.relativeFilePath(path), contentsOf(path));
    }
    return folder.filePath("curso");
}

bool eventually(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(std::chrono::seconds(30));
    QTimer heartbeat; // for conditions that no event announces, such as a file's contents
    heartbeat.start(10);
    while (!condition()) {
        if (deadline.hasExpired()) return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

void idleFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

int runTests(int argc, char** argv, const std::function<std::unique_ptr<QObject>()>& makeTests) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    qputenv("PULSE_SERVER", "unix:" + home.filePath("no-sound").toUtf8());
    QApplication application(argc, argv);
    // Shared by all tests, so that headers are precompiled once.
    qputenv("XDG_CACHE_HOME",
            QDir::cleanPath(QApplication::applicationDirPath() + "/../test-cache").toUtf8());
    setUpApplication(application, /*speaksSpanish=*/true);
    const int failures = QTest::qExec(makeTests().get(), argc, argv);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return failures;
}

} // namespace cuaderno::test
