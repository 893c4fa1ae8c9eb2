// What the portable core needs from the process, or page, that it runs in.
#pragma once

#include "protocol/diagnostic.h"
#include "protocol/input.h"

#include <span>

/// In an API function: identifies the place in the learner's code that called it.
#ifdef __wasm__
extern "C" const void*
    cuaderno_call_site; // there is no return address, so the compiler sets this before each call
#define CALL_SITE cuaderno_call_site
#else
#define CALL_SITE __builtin_return_address(0)
#endif

namespace cuaderno::runtime::host {

/// Returns when `frame` may begin, with its events. The frame before it is complete.
std::span<const InputEvent> awaitFrame(int frame);

/// Where the call that CALL_SITE identified is in the learner's source.
SourceLocation locate(const void* site);

/// Unless it has one, both add the line of the learner's code that is running.
[[noreturn]] void fail(Status status, Diagnostic diagnostic);
void warn(Diagnostic diagnostic);

} // namespace cuaderno::runtime::host
