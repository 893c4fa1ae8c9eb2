// Allegro's timers and pauses, on the virtual clock.
#include "classic/allegro/drivers.h"
#include "classic/allegro/library.h"
#include "classic/allegro/picture.h"
#include "classic/pace.h"
#include "runtime/core/virtual_clock.h"

#include <span>
#include <utility>

namespace cuaderno::classic::allegro {
namespace {

const runtime::CodeMap* gameCode = nullptr;
std::int64_t ticksGiven = 0;

/// Rounded up, so that a timer fires by the end of a pause of its own length.
std::int64_t ticksAt(Time time) {
    return time / 1s * TIMERS_PER_SECOND + (time % 1s * TIMERS_PER_SECOND + 1s - 1ns) / 1s;
}

void tickUntil(Time time) {
    const std::int64_t due = ticksAt(time);
    const auto ticks = static_cast<int>(due - std::exchange(ticksGiven, due));
    if (timer_driver) _handle_timer_tick(ticks);
}

int start() {
    plugIn({.runUntil = tickUntil});
    ticksGiven = ticksAt(runtime::sinceStart());
    return 0;
}

float millisecondsOf(long ticks) {
    return static_cast<float>(std::round(static_cast<double>(ticks) * 100'000 / TIMERS_PER_SECOND) / 100);
}

} // namespace

_DRIVER_INFO* timerDrivers() {
    static TIMER_DRIVER driver{};
    driver.ascii_name = "Cuaderno";
    driver.init = start;
    driver.exit = [] {};
    static std::array<_DRIVER_INFO, 2> list{{{1, &driver, TRUE}, {}}};
    return list.data();
}

void nameTimersFrom(const runtime::CodeMap& code) {
    gameCode = &code;
}

std::vector<runtime::TimerView> timersOfProgram() {
    std::vector<runtime::TimerView> views;
    for (const TIMER_QUEUE& timer : std::span(&_timer_queue[0], MAX_TIMERS)) {
        const auto address = timer.proc ? reinterpret_cast<std::uintptr_t>(timer.proc)
                                        : reinterpret_cast<std::uintptr_t>(timer.param_proc);
        if (address == 0 || timer.speed <= 0) continue;
        // Allegro has timers of its own.
        for (const FunctionInfo& function : gameCode->module().functions) {
            if (function.address != address) continue;
            const float elapsed = millisecondsOf(timer.speed - timer.counter);
            runtime::TimerView& view = views.emplace_back();
            view = {{},
                    std::max(millisecondsOf(timer.speed), 0.01F),
                    std::max(elapsed, 0.0F),
                    elapsed < 1000.0F / framesPerSecond};
            function.name.copy(view.name.data(), view.name.size() - 1);
        }
    }
    return views;
}

} // namespace cuaderno::classic::allegro

using namespace cuaderno;
using namespace cuaderno::classic;

// With no timer installed, Allegro's would wait on the real clock.
void rest_callback(unsigned tyme, void (*callback)()) {
    const Time end = runtime::sinceStart() + std::chrono::milliseconds(tyme);
    if (!callback) return classic::pause(end - runtime::sinceStart());
    while (runtime::sinceStart() < end) {
        callback();
        classic::pause(1ms);
    }
}

// With one, Allegro's would spin where no time passes. It has another way, which waits for the retrace.
void fade_from_range(const RGB* source, const RGB* dest, int speed, int from, int to) {
    static const auto fade = allegro::original(fade_from_range, "fade_from_range");
    const int wasInstalled = std::exchange(_timer_installed, FALSE);
    fade(source, dest, speed, from, to);
    _timer_installed = wasInstalled;
}
