// The runner's side of the conversation with the application. It implements core/host.h.
#pragma once

#include "protocol/messages.h"
#include "runtime/native/code_map.h"

namespace cuaderno::runtime {

/// Moves the channel off the standard descriptors, where a game could write into it by accident.
void openChannel();

/// Waits for the game, and for the first order to advance.
Launch awaitLaunch();

/// From here on, faults and warnings get their line.
void useCodeMap(const CodeMap& code);

void reportProgress();
[[noreturn]] void reportFinished();
[[noreturn]] void reportFaults(Status status, std::vector<Diagnostic> faults);

/// A judge's side of the conversation.
void tell(const Message& message);
Sighting awaitSighting();

} // namespace cuaderno::runtime
