#include "classic/loudspeaker.h"

#include "runtime/core/stage.h"
#include "runtime/core/virtual_clock.h"

#include <utility>

namespace cuaderno::classic {
namespace {

std::int64_t toneHertz = 0;
Time endOfBell{};

struct Tune {
    std::vector<std::int16_t> samples;
    std::int64_t start = 0;
    bool loops = false;
};

/// Never destroyed: a global's destructor may still pause.
Tune& tune = *new Tune;

std::int64_t sampleAt(Time time) {
    return std::chrono::round<std::chrono::duration<std::int64_t, std::ratio<1, Beep::samplesPerSecond>>>(
               time)
        .count();
}

int toneAt(std::int64_t sample) {
    constexpr int level = INT16_MAX / 4;
    constexpr int bellHertz = 800;
    const std::int64_t hertz = sample < sampleAt(endOfBell) ? bellHertz : toneHertz;
    if (hertz == 0) return 0;
    return sample * hertz * 2 / Beep::samplesPerSecond % 2 == 0 ? level : -level;
}

int tuneAt(std::int64_t sample) {
    const auto index = static_cast<std::size_t>(sample - tune.start);
    if (tune.samples.empty() || (index >= tune.samples.size() && !tune.loops)) return 0;
    return tune.samples[index % tune.samples.size()];
}

void soundUntil(Time time) {
    const std::int64_t first = sampleAt(runtime::sinceStart());
    if (!tune.loops && first - tune.start >= std::ssize(tune.samples)) tune.samples.clear();
    if (toneHertz == 0 && runtime::sinceStart() >= endOfBell && tune.samples.empty()) return;
    const std::span<std::int16_t> samples = soundOfFrame();
    for (std::int64_t sample = first; sample < sampleAt(time); ++sample)
        addTo(samples[static_cast<std::size_t>(sample % samplesPerFrame)], toneAt(sample) + tuneAt(sample));
}

void switchOn() {
    plugIn({.runUntil = soundUntil});
}

} // namespace

std::span<std::int16_t> soundOfFrame() {
    std::vector<Beep>& beeps = runtime::stage.current.beeps;
    if (beeps.empty()) beeps.push_back({.samples = std::vector<std::int16_t>(samplesPerFrame)});
    return beeps.front().samples;
}

void addTo(std::int16_t& sample, int level) {
    sample = static_cast<std::int16_t>(std::clamp(sample + level, INT16_MIN, INT16_MAX));
}

void holdTone(unsigned hertz) {
    switchOn();
    toneHertz = hertz <= 20'000 ? hertz : 0;
}

void ringBell() {
    switchOn();
    endOfBell = runtime::sinceStart() + 150ms;
}

void playTune(std::vector<std::int16_t> samples, bool loops) {
    switchOn();
    tune = {std::move(samples), sampleAt(runtime::sinceStart()), loops};
}

} // namespace cuaderno::classic
