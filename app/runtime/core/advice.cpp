#include "runtime/core/advice.h"

#include "runtime/core/host.h"

#include <map>
#include <set>

namespace cuaderno::runtime {
namespace {

bool drawsFrom(const Scene& scene, const void* site) {
    return std::ranges::find(scene.draws, site, &Draw::site) != scene.draws.end();
}

} // namespace

void advise(const void* site, std::string id, std::string message, std::vector<std::string> arguments) {
    static std::set<const void*> advised;
    if (advised.insert(site).second)
        host::warn(
            {Severity::Warning, std::move(id), std::move(message), std::move(arguments), host::locate(site)});
}

bool isThirdStrike(const void* site) {
    static std::map<const void*, int> strikes;
    int& count = strikes[site];
    count = std::min(count + 1, 4);
    return count == 3;
}

void watchForFlicker(const Scene& scene, const Scene& previous) {
    // The mistake shows from the start, and a long replay should not pay for the search.
    constexpr int lastFrameWatched = 30 * framesPerSecond;
    static const void* suspect = nullptr;
    if (suspect && !drawsFrom(scene, suspect) && isThirdStrike(suspect))
        advise(suspect, "draws-on-tick", "drawn only in the frames in which a timer fires");
    suspect = nullptr;
    if (scene.frame > lastFrameWatched || scene.drawsBeforeSlowTick >= scene.draws.size()) return;
    if (const void* next = scene.draws[scene.drawsBeforeSlowTick].site; !drawsFrom(previous, next))
        suspect = next;
}

} // namespace cuaderno::runtime
