#include "runtime/core/stage.h"

#include "runtime/core/advice.h"
#include "runtime/core/controls.h"
#include "runtime/core/host.h"
#include "runtime/core/timers.h"

namespace cuaderno::runtime {

Stage stage;

namespace {

// Half a second: long enough to see a hit, or to bridge the steps of a slow timer.
constexpr int lingerFrames = 30;
int lastFrameWithCurves = 0;

/// Adds to a scene what was not recorded call by call.
void complete(Scene& scene) {
    scene.frame = stage.frame;
    scene.screen = stage.screen;
    appendLiveTimers(scene.timers);
    if (!scene.curves.empty())
        lastFrameWithCurves = stage.frame;
    else if (stage.frame - lastFrameWithCurves <= lingerFrames)
        scene.curves = stage.completed.curves;
}

/// Keeps the buffers, so that a steady game allocates nothing.
void erase(Scene& scene) {
    scene.draws.clear();
    scene.letters.clear();
    scene.drawCount = 0;
    scene.paintCost = 0;
    scene.drawsBeforeSlowTick = SIZE_MAX;
    scene.hitboxes.clear();
    scene.measures.clear();
    scene.curves.clear();
    scene.courses.clear();
}

void beginNextFrame() {
    Scene& scene = stage.current;
    scene.timers.clear();
    scene.beeps.clear();
    scene.startsHit = false;
    scene.recentHits = stage.completed.recentHits;
    std::erase_if(scene.recentHits,
                  [](const RecentHit& hit) { return stage.frame - hit.frame >= lingerFrames; });
    for (const InputEvent& event : host::awaitFrame(stage.frame + 1)) controls.apply(event);
    ++stage.frame;
}

} // namespace

void idleOneFrame() {
    stage.completed = stage.current;
    complete(stage.completed);
    beginNextFrame();
}

Scene finalScene() {
    Scene scene = stage.completed;
    const Scene& rest = stage.current;
    // If the loop's body had begun to draw again, its drawing replaces the frame before.
    if (scene.draws.empty() || (!rest.draws.empty() && rest.draws.front().site == scene.draws.front().site)) {
        const std::vector<TimerView> timers = std::move(scene.timers);
        scene = rest;
        if (stage.frame > 0) scene.timers = timers; // by now they have all been destroyed
    } else {
        for (Draw draw : rest.draws) {
            draw.textStart += static_cast<std::uint32_t>(scene.letters.size());
            scene.draws.push_back(draw);
        }
        scene.letters += rest.letters;
    }
    scene.frame = stage.frame;
    scene.screen = stage.screen;
    return scene;
}

void warnOfCoordinates(const void* site, bool isNan) {
    if (isNan)
        advise(site, "nan-coordinate", "a coordinate is not a number");
    else
        advise(site, "huge-coordinate", "a coordinate is too far from the screen",
               {std::to_string(static_cast<int>(limits::coordinate))});
}

} // namespace cuaderno::runtime

using namespace cuaderno::runtime;

bool siguienteFotograma() {
    complete(stage.current);
    watchForFlicker(stage.current, stage.completed);
    std::swap(stage.current, stage.completed);
    erase(stage.current);
    beginNextFrame();
    controls.revealPresses();
    return true;
}

int numeroDeFotograma() {
    return stage.frame;
}
