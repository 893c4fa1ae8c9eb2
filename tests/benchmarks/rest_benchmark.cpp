// What the window and all its helper processes take while nothing is happening, after a long game.
#include "benchmarks.h"
#include "support/processes.h"
#include "timed_window.h"

namespace cuaderno::benchmark {
namespace {

QString processorUseOfAll() {
    constexpr int watched = 5000;
    idleFor(1000);
    const auto used = [processes = test::ownProcesses()] { return test::cpuTimeOf(processes).count(); };
    const auto before = used();
    idleFor(watched);
    return QString::asprintf("%.2f%% of a core", 100.0 * static_cast<double>(used() - before) / watched);
}

} // namespace

void resting(const Setup& setup) {
    TimedWindow timed(setup.course);
    const Game game = gameOf(*setup.chapters.back());
    Playback& playback = timed.window.playback();
    for (const int length : {6 * minute, 60 * minute}) {
        timed.open(game, 1);
        timed.holdAt(game.playFor(length), 1);
        for (int frame = framesPerSecond; frame <= length; frame += framesPerSecond) {
            playback.seek(frame);
            test::settle(playback.session());
        }
        timed.millisecondsForEdit(TimedWindow::Edit::InFunction);
        timed.window.retype("dibujarTexto(0, 190, letrero);",
                            "dibujarTexto(0, 190, letrero);"); // starts the assistant
        timed.window.awaitEdit();
        playback.hold();
        idleFor(2000);
        printFigure("memory", QString("%1, %2 min of play").arg(game.name).arg(length / minute),
                    QString::asprintf("%.0f MB", test::megabytesOf(test::ownProcesses())));
    }
    timed.window.main.setFocus(); // a caret blinks
    printFigure("processor", "held", processorUseOfAll());
    std::ignore = timed.window.workbook.openPage(timed.window.workbook.course().chapters.front());
    printFigure("processor", "a demo playing", processorUseOfAll());
    timed.window.main.hide();
    printFigure("processor", "the same, hidden", processorUseOfAll());
}

} // namespace cuaderno::benchmark
