// Scene → Frame: fonts, sprites and overlays become primitives here, so that painters stay trivial.
#pragma once

#include "runtime/core/scene.h"

namespace cuaderno::runtime {

Frame lower(const Scene& scene);

// One for each layer. They append to a frame that already has its size.
void lowerGame(const Scene& scene, Frame& frame);
void lowerHitboxes(const Scene& scene, Frame& frame);
void lowerPaths(const Scene& scene, Frame& frame);
void lowerTimers(const Scene& scene, Frame& frame);

} // namespace cuaderno::runtime
