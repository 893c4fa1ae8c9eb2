// Allegro's sound card: its own mixer, asked for one frame of samples at a time.
#include "classic/allegro/drivers.h"
#include "classic/allegro/library.h"
#include "classic/loudspeaker.h"
#include "runtime/core/stage.h"

#include <utility>

namespace cuaderno::classic::allegro {
namespace {

DIGI_DRIVER driver{};
bool isMixing = false;
/// At its usual quality, Allegro's mixer writes two channels whatever it is asked for.
constexpr int stereoSamples = 2 * samplesPerFrame;

void mixUntil(Time /*time*/) {
    static int lastFrame = -1;
    if (!isMixing || std::exchange(lastFrame, runtime::stage.frame) == runtime::stage.frame) return;
    std::array<std::int16_t, stereoSamples> samples{};
    _mix_some_samples(reinterpret_cast<std::uintptr_t>(samples.data()), 0, /*issigned=*/TRUE);
    if (samples == decltype(samples){}) return;
    const std::span<std::int16_t> sound = soundOfFrame();
    for (std::size_t index = 0; index < sound.size(); ++index)
        addTo(sound[index], (samples[2 * index] + samples[2 * index + 1]) / 2);
}

int start(int /*input*/, int voices) {
    plugIn({.runUntil = mixUntil});
    driver.voices = voices;
    isMixing = _mixer_init(stereoSamples, Beep::samplesPerSecond, /*stereo=*/TRUE, /*is16bit=*/TRUE,
                           &driver.voices) == 0;
    return isMixing ? 0 : -1;
}

void stop(int /*input*/) {
    isMixing = false;
    _mixer_exit();
}

} // namespace

_DRIVER_INFO* digiDrivers() {
    driver.ascii_name = "Cuaderno";
    driver.max_voices = MIXER_MAX_SFX;
    driver.def_voices = MIXER_DEF_SFX;
    driver.detect = [](int input) { return int{input == 0}; };
    driver.init = start;
    driver.exit = stop;
    driver.buffer_size = [] { return samplesPerFrame; };
    driver.init_voice = _mixer_init_voice;
    driver.release_voice = _mixer_release_voice;
    driver.start_voice = _mixer_start_voice;
    driver.stop_voice = _mixer_stop_voice;
    driver.loop_voice = _mixer_loop_voice;
    driver.get_position = _mixer_get_position;
    driver.set_position = _mixer_set_position;
    driver.get_volume = _mixer_get_volume;
    driver.set_volume = _mixer_set_volume;
    driver.ramp_volume = _mixer_ramp_volume;
    driver.stop_volume_ramp = _mixer_stop_volume_ramp;
    driver.get_frequency = _mixer_get_frequency;
    driver.set_frequency = _mixer_set_frequency;
    driver.sweep_frequency = _mixer_sweep_frequency;
    driver.stop_frequency_sweep = _mixer_stop_frequency_sweep;
    driver.get_pan = _mixer_get_pan;
    driver.set_pan = _mixer_set_pan;
    driver.sweep_pan = _mixer_sweep_pan;
    driver.stop_pan_sweep = _mixer_stop_pan_sweep;
    static std::array<_DRIVER_INFO, 2> list{{{1, &driver, TRUE}, {}}};
    return list.data();
}

} // namespace cuaderno::classic::allegro
