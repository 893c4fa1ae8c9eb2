// The memory of the window and all its helper processes, after an hour of play.
#include "benchmarks.h"
#include "support/command.h"
#include "ui/shell/main_window.h"

#include <cstdio>

namespace cuaderno::benchmark {
namespace {

constexpr int hour = 60 * 60 * framesPerSecond;

/// Its demo's moves, again and again.
Recording anHourOf(const Recording& demo) {
    Recording recording{demo.seed, {}, hour};
    for (int start = 0; start + demo.demoLength() <= hour; start += demo.demoLength()) {
        for (InputEvent event : demo.events) {
            event.frame += start;
            recording.events.push_back(event);
        }
    }
    return recording;
}

/// Proportional set size, which counts shared pages once.
double megabytesOfAllProcesses() {
    const qint64 own = QCoreApplication::applicationPid();
    double kilobytes = 0;
    for (const qint64 process : test::descendantsOf(own) + QList{own}) {
        QFile summary(QString("/proc/%1/smaps_rollup").arg(process));
        if (summary.open(QIODevice::ReadOnly))
            kilobytes +=
                QRegularExpression(R"(\nPss: +(\d+))").match(summary.readAll()).captured(1).toDouble();
    }
    return kilobytes / 1024;
}

} // namespace

void memory(const Course& course, const QList<const Chapter*>& chapters) {
    const QTemporaryDir work;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, work.path());
    for (const Chapter* chapter : chapters) {
        Workbook workbook(course, Workspace::open(work.path()).value());
        if (!workbook.openPage(*chapter)) qFatal("the chapter does not open");
        MainWindow window(workbook);
        window.show();
        Playback& playback = workbook.playback();
        playback.load(anHourOf(loadRecording(demoFileOf(chapter->programFile)).value()));
        for (int frame = 0; frame <= hour; frame += framesPerSecond) {
            playback.seek(frame);
            test::eventually([&] { return playback.session().isSettled(); });
        }
        std::printf("%s: %.0f MB at frame %d\n", qUtf8Printable(chapter->slug), megabytesOfAllProcesses(),
                    playback.session().shown().frame);
    }
}

} // namespace cuaderno::benchmark
