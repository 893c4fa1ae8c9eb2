// Library functions that a game gets our version of, because theirs would break replay or hide a fault.
#pragma once

#include <map>
#include <string_view>

namespace cuaderno::runtime {

/// By linker name.
using Substitutes = std::map<std::string_view, void*>;

template <class Function>
void* addressOf(Function* function) {
    return reinterpret_cast<void*>(function);
}

} // namespace cuaderno::runtime
