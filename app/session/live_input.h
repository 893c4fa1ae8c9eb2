// Turns what a player does in real time into the events of a recording.
#pragma once

#include "session/recording.h"

#include <bitset>
#include <deque>

namespace cuaderno {

class LiveInput {
public:
    /// The event's frame is ignored.
    void add(const InputEvent& event);
    /// Forgets what is pending, and releases whatever the recording holds down at that frame.
    void releaseAll(const Recording& recording, int frame);

    /// The events for the next frame. A key that goes down stays down for a whole frame, so that a game
    /// sees even the briefest tap.
    std::vector<InputEvent> take(int frame);

private:
    std::deque<InputEvent> m_pending;
};

} // namespace cuaderno
