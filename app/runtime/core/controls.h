// The keyboard and mouse, as the recorded events leave them.
#pragma once

#include "protocol/frame.h"
#include "protocol/input.h"

#include <bitset>

namespace cuaderno::runtime {

struct Controls {
    void apply(const InputEvent& event);
    /// At the start of the loop's body: the presses since the last one become "just pressed".
    void revealPresses();

    std::bitset<keyCount> held;
    std::bitset<keyCount> justPressed;
    std::bitset<keyCount> unseenPresses;
    Point pointer;
    /// Typed text that standard input has not read yet.
    std::string typed;
};

extern Controls controls;

} // namespace cuaderno::runtime
