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
void warnOfCoordinate(float value, const void* site);

/// False, with a warning, unless every value is a number and near enough to the screen to be drawn.
inline bool checkCoordinates(std::initializer_list<float> values, const void* site) {
    for (const float value : values) {
        if (std::abs(value) <= limits::coordinate) continue;
        warnOfCoordinate(value, site);
        return false;
    }
    return true;
}

} // namespace cuaderno::runtime
