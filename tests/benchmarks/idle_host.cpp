// A host for the runtime that g++'s libraries link against. They are loaded and never played.
#include "runtime/core/host.h"

#include <cstdlib>

namespace cuaderno::runtime {

std::span<const InputEvent> host::awaitFrame(int /*frame*/) {
    std::abort();
}

SourceLocation host::locate(const void* /*site*/) {
    return {};
}

void host::fail(Status /*status*/, Diagnostic /*diagnostic*/) { // NOLINT(performance-unnecessary-value-param)
    std::abort();
}

void host::warn(Diagnostic /*diagnostic*/) {} // NOLINT(performance-unnecessary-value-param)

} // namespace cuaderno::runtime
