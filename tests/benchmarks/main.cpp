// cuaderno-benchmark reload|grade|export|memory [CHAPTERS]
#include "benchmarks.h"
#include "files/file_io.h"
#include "ui/application.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <cstdio>

namespace cuaderno::benchmark {

double millisecondsFor(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

QString run(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0)
        qFatal("%s failed. %s", qUtf8Printable(program), process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

QString runCuaderno(const QStringList& arguments) {
    return run(QCoreApplication::applicationDirPath() + "/cuaderno", arguments);
}

void write(const QString& path, const QByteArray& bytes) {
    if (!writeAtomically(path, bytes)) qFatal("cannot write %s", qUtf8Printable(path));
}

} // namespace cuaderno::benchmark

int main(int argc, char** argv) try {
    using namespace cuaderno;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    setUpApplication(application, /*speaksSpanish=*/true);
    const Course course = loadCourse(CUADERNO_ROOT "/lessons").value();
    const QString name = QCoreApplication::arguments().value(1);
    const QList<const Chapter*> chapters = chaptersIn(course, QCoreApplication::arguments().value(2)).value();
    const QMap<QString, std::function<void()>> benchmarks{
        {"reload", [&] { benchmark::reload(chapters); }},
        {"grade", [&] { benchmark::grading(course); }},
        {"export", [&] { benchmark::exporting(course); }},
        {"memory", [&] { benchmark::memory(course, chapters); }}};
    if (!benchmarks.contains(name))
        throw std::invalid_argument("usage: cuaderno-benchmark reload|grade|export|memory [CHAPTERS]");
    benchmarks[name]();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
