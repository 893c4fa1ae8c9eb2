// What the monitor shows of Allegro's video memory, and the overlays that go with it.
#pragma once

#include "runtime/core/scene.h"

struct BITMAP;

namespace cuaderno::classic::allegro {

struct Monitor {
    /// Null while no graphics mode is set.
    BITMAP* page = nullptr;
    /// The part of it that is in sight.
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    /// The mode's, whatever the program makes the page say.
    int depth = 0;
    std::array<Argb, 256> palette{};
};

extern Monitor monitor;

/// The runtime's screen becomes the monitor.
void switchMonitorOn();
/// Its last picture stays until there is another.
void switchMonitorOff();

/// Over the picture, for a few seconds.
void showBanner(std::string_view text);

} // namespace cuaderno::classic::allegro
