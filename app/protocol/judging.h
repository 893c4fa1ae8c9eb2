// What an exercise's check, running in a judge process, and the application say to each other.
#pragma once

#include "protocol/frame.h"
#include "protocol/input.h"

namespace cuaderno {

/// From the judge: play the learner's program up to `frame`.
struct PlayOrder {
    /// A new number starts the program again, with this seed and appendix.
    std::uint32_t match = 0;
    std::uint32_t seed = 0;
    /// Code to compile after the learner's own, so as to call one of its functions.
    std::string appendix;
    int frame = 0;
    /// Those not yet sent.
    std::vector<InputEvent> events;
    /// How many of the last frames to show.
    int sights = 0;
};

/// To the judge: the answer to a PlayOrder.
struct Sighting {
    bool isRunning = false;
    std::vector<std::string> sights{};
    std::string output{};
};

/// From the judge: how one of the check's trials went. A failure is about the latest match.
struct Ruling {
    std::string title;
    /// What the exercise asks for, as against what must go on working.
    bool isGoal = false;
    bool passed = false;
    std::string expected{};
    /// Empty if the program stopped, since only the application knows why.
    std::string happened{};
    /// Where the failure shows; 0 if it is in no frame.
    int frame = 0;
    Layer overlay = Layer::Game;
};

} // namespace cuaderno
