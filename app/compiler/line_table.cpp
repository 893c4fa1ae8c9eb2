#include "compiler/line_table.h"

#include "compiler/toolchain.h"

#include <llvm/DebugInfo/DWARF/DWARFContext.h>
#include <llvm/Object/ELFObjectFile.h>

#include <map>

namespace cuaderno::compiler {
namespace {

using LineTable = llvm::DWARFDebugLine::LineTable;

/// From DWARF's file numbers to indices into `names`, for the program's own files alone.
std::map<std::uint64_t, std::uint32_t> programFiles(const LineTable& table, std::vector<std::string>& names) {
    std::map<std::uint64_t, std::uint32_t> indices;
    for (std::uint64_t number = 0; table.hasFileAtIndex(number); ++number) {
        std::string path;
        table.getFileNameByIndex(number, "/", llvm::DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath,
                                 path);
        if (const auto name = programFileName(path)) {
            indices[number] = static_cast<std::uint32_t>(names.size());
            names.push_back(*name);
        }
    }
    return indices;
}

} // namespace

Module withLineTable(std::string object) {
    Module module{std::move(object), {}, {}};
    const auto file = llvm::cantFail(llvm::object::ObjectFile::createELFObjectFile({module.object, "game"}));
    const auto dwarf = llvm::DWARFContext::create(*file);
    const LineTable* table =
        dwarf->getNumCompileUnits() > 0 ? dwarf->getLineTableForUnit(dwarf->getUnitAtIndex(0)) : nullptr;
    if (!table) return module;

    const auto files = programFiles(*table, module.files);
    for (const llvm::object::ELFSymbolRef symbol : file->symbols()) {
        if (symbol.getELFType() != llvm::ELF::STT_FUNC || symbol.getSize() == 0) continue;
        const std::uint64_t start = llvm::cantFail(symbol.getValue());
        std::vector<std::uint32_t> rows;
        table->lookupAddressRange({start, llvm::cantFail(symbol.getSection())->getIndex()}, symbol.getSize(),
                                  rows);

        FunctionLines function{
            llvm::cantFail(symbol.getName()).str(), static_cast<std::uint32_t>(symbol.getSize()), {}};
        for (const std::uint32_t index : rows) {
            const auto& row = table->Rows[index];
            const auto known = files.find(row.File);
            if (known == files.end() || row.Line == 0 || row.Address.Address < start) continue;
            function.rows.push_back({static_cast<std::uint32_t>(row.Address.Address - start), known->second,
                                     row.Line, row.Column});
        }
        if (!function.rows.empty()) module.functions.push_back(std::move(function));
    }
    return module;
}

} // namespace cuaderno::compiler
