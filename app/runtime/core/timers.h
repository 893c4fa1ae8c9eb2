// Temporizador, counted in frames so that it fires at the same moments in every replay.
#pragma once

#include "runtime/core/scene.h"

namespace cuaderno::runtime {

void appendLiveTimers(std::vector<TimerView>& views);

} // namespace cuaderno::runtime
