#include "runtime/core/timers.h"

#include "runtime/core/advice.h"
#include "runtime/core/host.h"
#include "runtime/core/stage.h"

#include <utility>

namespace cuaderno::runtime {
namespace {

// In ticks of 1/60 ms, both frames and whole milliseconds are exact.
constexpr double ticksPerMs = framesPerSecond;
constexpr double ticksPerFrame = 1000;

double now() {
    return stage.frame * ticksPerFrame;
}

double periodOf(float ms) {
    return std::fmax(ms, 1.0F) * ticksPerMs;
}

struct Timer {
    decltype(TimerView::name) name{};
    double period = 0;
    double start = 0;
    /// Where and when the program made it.
    const void* site = nullptr;
    int birthFrame = 0;
    int firedFrame = -framesPerSecond;
    int polledFrame = -1;
    bool alive = true;

    TimerView view() const {
        constexpr double longestFlash = 8 * ticksPerFrame;
        const double sinceFired = (stage.frame - firedFrame) * ticksPerFrame;
        return {name, static_cast<float>(period / ticksPerMs),
                static_cast<float>(std::min(now() - start, period) / ticksPerMs),
                sinceFired <= std::min(period / 3, longestFlash)};
    }
};

std::vector<Timer> timers;
std::vector<unsigned> freeSlots;

unsigned add(Timer timer) {
    if (freeSlots.empty()) {
        if (timers.size() == limits::timers)
            host::fail(Status::Limit,
                       {Severity::Error, "timer-limit", "too many timers", {std::to_string(limits::timers)}});
        freeSlots.push_back(static_cast<unsigned>(timers.size()));
        timers.emplace_back();
    }
    const unsigned slot = freeSlots.back();
    freeSlots.pop_back();
    timers[slot] = timer;
    return slot;
}

Timer& timerAt(unsigned slot) {
    if (slot >= timers.size() || !timers[slot].alive)
        host::fail(Status::Crashed, {Severity::Error, "bad-memory", "use of a timer that no longer exists"});
    return timers[slot];
}

} // namespace

void appendLiveTimers(std::vector<TimerView>& views) {
    for (const Timer& timer : timers) {
        if (timer.alive) views.push_back(timer.view());
    }
}

} // namespace cuaderno::runtime

using namespace cuaderno::runtime;

Temporizador::Temporizador(Texto nombre, float ms)
    : ficha(add({.period = periodOf(ms), .start = now(), .site = CALL_SITE, .birthFrame = stage.frame})) {
    auto& name = timers[ficha].name;
    nombre.letras.copy(name.data(), name.size() - 1);
}

Temporizador::Temporizador(const Temporizador& otro) : ficha(add(timerAt(otro.ficha))) {}

Temporizador& Temporizador::operator=(const Temporizador& otro) {
    if (this != &otro) timerAt(ficha) = timerAt(otro.ficha);
    return *this;
}

Temporizador::~Temporizador() {
    Timer& timer = timerAt(ficha);
    // One that is declared inside the loop still shows, stuck at zero, which is the clue to that mistake.
    auto& views = stage.current.timers;
    if (timer.polledFrame == stage.frame && views.size() < cuaderno::limits::timers)
        views.push_back(timer.view());
    if (timer.birthFrame == stage.frame && timer.polledFrame == stage.frame && stage.frame > 0 &&
        isThirdStrike(timer.site))
        advise(timer.site, "timer-in-loop", "the timer is made again in every frame, so it never fires",
               {timer.name.data()});
    timer.alive = false;
    freeSlots.push_back(ficha);
}

// NOLINTBEGIN(readability-make-member-function-const): they change the timer, though it is kept elsewhere
bool Temporizador::toca() {
    Timer& timer = timerAt(ficha);
    const bool wasPolledLastFrame = std::exchange(timer.polledFrame, stage.frame) == stage.frame - 1;
    const double elapsed = now() - timer.start;
    if (elapsed < timer.period) return false;

    // Whole periods that went by unasked are dropped, or they would all fire now in a burst.
    const double due = std::floor(elapsed / timer.period);
    const double dueBeforeThisFrame = std::max(0.0, std::floor((elapsed - ticksPerFrame) / timer.period));
    timer.start += std::min(dueBeforeThisFrame + 1, due) * timer.period;
    timer.firedFrame = stage.frame;

    if (timer.period >= 3 * ticksPerFrame) stage.current.drawsBeforeSlowTick = stage.current.draws.size();
    // 16 ms is the usual way to say "every frame".
    if (wasPolledLastFrame && dueBeforeThisFrame > 0 && timer.period < 16 * ticksPerMs)
        advise(timer.site, "timer-too-fast", "the timer's period is shorter than a frame",
               {timer.name.data()});
    return true;
}

void Temporizador::reiniciar() {
    timerAt(ficha).start = now();
}

void Temporizador::cambiarPeriodo(float ms) {
    timerAt(ficha).period = periodOf(ms);
}
// NOLINTEND(readability-make-member-function-const)
