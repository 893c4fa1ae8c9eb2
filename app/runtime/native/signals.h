// Turns signals into reports: crashes, forbidden system calls, and a frame that never ends.
#pragma once

#include <functional>

namespace cuaderno::runtime {

/// Call from main(), before the system call filter freezes the handlers.
void catchSignals();

/// Runs `work`, and just returns if it faults. For reading what a crashed game has left behind.
void survivingFaults(const std::function<void()>& work);

} // namespace cuaderno::runtime
