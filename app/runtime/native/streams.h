// A game's standard streams: output goes to the console panel, and input comes from the recording.
#pragma once

#include "runtime/native/substitutes.h"

#include <optional>
#include <string>

namespace cuaderno::runtime {

void redirectStreams();
Substitutes streamSubstitutes();

/// No more than a frame's limit at once.
void keepOutput(std::string_view text);
/// What was kept since the last call, or as much of its end as the console keeps.
std::string takeOutput();
/// Has the next call give the output of the whole run.
void retellOutput();

/// Nothing unless the game is waiting for input.
std::optional<std::string> lineBeingTyped();

} // namespace cuaderno::runtime
