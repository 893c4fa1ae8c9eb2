// The run of the learner's program that a check is playing.
#pragma once

#include "protocol/judging.h"

namespace cuaderno::runtime {

/// Thrown through the check's own code, to end its trial. The fields are a Ruling's.
struct Miss {
    std::string expected;
    std::string happened;
    int frame = 0;
};

/// No process starts until a frame is asked for.
void beginMatch(int seed, std::string appendix = {});
int framesPlayed();

} // namespace cuaderno::runtime
