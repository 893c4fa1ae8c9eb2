#include "runtime/lowering/lower.h"

namespace cuaderno::runtime {

Frame lower(const Scene& scene) {
    Frame frame;
    frame.width = scene.screen.width;
    frame.height = scene.screen.height;
    lowerGame(scene, frame);
    lowerHitboxes(scene, frame);
    lowerPaths(scene, frame);
    lowerTimers(scene, frame);
    return frame;
}

} // namespace cuaderno::runtime
