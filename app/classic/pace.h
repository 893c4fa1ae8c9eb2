// How time passes for a program that has no frames. Its pauses take exactly what they ask for, and cover the
// work done since the last one, so that an edit does not shift a recording. Only a program that does not
// pause is charged for its work.
#pragma once

#include "protocol/frame.h"

#include <chrono>

namespace cuaderno::classic {

using namespace std::chrono_literals;
using Time = std::chrono::nanoseconds;

inline constexpr Time frameTime = Time(1s) / framesPerSecond;
/// A text game that never pauses moves a cell at a time, so it is held to a speed that can be played.
inline constexpr Time textLap = 4 * frameTime;

/// Something that works while time passes, as hardware would. It may call the program back.
struct Device {
    /// Just before the clock gets to `time`, which is no later than the end of this frame.
    void (*runUntil)(Time time) = nullptr;
    /// What the drawing since the last call would have taken on an old computer.
    Time (*takeDrawingTime)() = nullptr;
    bool operator==(const Device&) const = default;
};

/// Does nothing if it already is.
void plugIn(Device device);

void pause(Time time);
void pauseUntilNextFrame();

/// The program looks at a key, a counter or a clock: a good moment to show it.
void poll(Time cost);

/// The program is about to wipe the screen, so the picture that is there is complete.
void beginPicture();

/// A turn of one of the program's loops. A long run of them with no drawing is a home-made pause.
void turn(Time cost);
void noteDrawing();

/// Any other work.
void work(Time cost);

} // namespace cuaderno::classic
