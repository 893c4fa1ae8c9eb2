// The passing of frames. juego.h is free functions, so its state is global; this is where it lives.
#pragma once

#include "protocol/limits.h"
#include "runtime/core/scene.h"

namespace cuaderno::runtime {

struct Stage {
    std::uint32_t seed = 0;
    /// The frame in progress; 0 before the loop starts.
    int frame = 0;
    Screen screen;
    Scene current;
    Scene completed;
};

extern Stage stage;

/// Lets one frame go by without erasing anything, as when a program sleeps or waits for input.
void idleOneFrame();

/// What stays on screen when the program ends: the last frame, with whatever it drew after its loop.
Scene finalScene();

/// Warns once for each call site.
void warnOfCoordinates(const void* site, bool isNan);

/// False, with a warning, unless every value is a number and near enough to the screen to be drawn.
template <class... Floats>
[[gnu::always_inline]] inline bool checkCoordinates(const void* site, Floats... values) {
    if (((std::abs(values) <= limits::coordinate) && ...)) [[likely]]
        return true;
    warnOfCoordinates(site, (std::isnan(values) || ...));
    return false;
}

} // namespace cuaderno::runtime
