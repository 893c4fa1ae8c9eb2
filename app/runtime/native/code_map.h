// From an address in the loaded game to a line of the learner's source.
#pragma once

#include "protocol/messages.h"

#include <map>

namespace cuaderno::runtime {

class CodeMap {
public:
    CodeMap() = default;
    /// `addresses` says where each symbol was loaded. The module must outlive the map.
    CodeMap(const Module& module, const std::map<std::string, std::uintptr_t>& addresses);

    /// Line 0 if the address is not in the learner's own code.
    SourceLocation locate(std::uintptr_t address) const;

    /// The innermost place in the learner's code on the current call stack. Works in a signal handler.
    SourceLocation locateCaller() const;

private:
    const Module* m_module = nullptr;
    std::map<std::uintptr_t, const FunctionLines*> m_functions;
};

/// The C++ name behind a linker name.
std::string demangled(const std::string& symbol);

} // namespace cuaderno::runtime
