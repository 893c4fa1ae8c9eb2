// Notices mistakes that neither the compiler nor a crash would ever point out.
#pragma once

#include "runtime/core/scene.h"

namespace cuaderno::runtime {

/// Warns once for each call site.
void advise(const void* site, std::string id, std::string message, std::vector<std::string> arguments = {});

/// Counts one more sign of a mistake at a site. True the third time.
bool isThirdStrike(const void* site);

/// Looks for something that is drawn only in the frames in which a slow timer fires.
void watchForFlicker(const Scene& scene, const Scene& previous);

} // namespace cuaderno::runtime
