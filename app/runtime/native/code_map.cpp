#include "runtime/native/code_map.h"

#include <llvm/Demangle/Demangle.h>

#include <unwind.h>

namespace cuaderno::runtime {

CodeMap::CodeMap(const Module& module, const std::map<std::string, std::uintptr_t>& addresses)
    : m_module(&module) {
    for (const FunctionLines& function : module.functions) {
        if (const auto found = addresses.find(function.symbol); found != addresses.end())
            m_functions[found->second] = &function;
    }
}

SourceLocation CodeMap::locate(std::uintptr_t address) const {
    const auto next = m_functions.upper_bound(address);
    if (next == m_functions.begin()) return {};
    const auto [start, function] = *std::prev(next);
    if (address - start >= function->size) return {};

    auto row = std::ranges::upper_bound(function->rows, address - start, {}, &LineRow::offset);
    if (row != function->rows.begin()) --row;
    return {m_module->files.at(row->file), static_cast<int>(row->line), static_cast<int>(row->column)};
}

SourceLocation CodeMap::locateCaller() const {
    struct Search {
        const CodeMap* map;
        SourceLocation found;
    } search{this, {}};
    _Unwind_Backtrace(
        [](_Unwind_Context* context, void* data) {
            auto& [map, found] = *static_cast<Search*>(data);
            int wasInterrupted = 0;
            const std::uintptr_t next = _Unwind_GetIPInfo(context, &wasInterrupted);
            // A return address is just past the call that it belongs to.
            found = map->locate(wasInterrupted != 0 ? next : next - 1);
            return found.line > 0 ? _URC_END_OF_STACK : _URC_NO_REASON;
        },
        &search);
    return search.found;
}

std::string demangled(const std::string& symbol) {
    return symbol.starts_with("_Z") ? llvm::demangle(symbol) : symbol;
}

} // namespace cuaderno::runtime
