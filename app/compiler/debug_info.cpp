#include "compiler/debug_info.h"

#include "compiler/toolchain.h"
#include "compiler/type_table.h"

#include <llvm/DebugInfo/DWARF/DWARFContext.h>
#include <llvm/DebugInfo/DWARF/DWARFExpression.h>
#include <llvm/Object/ELFObjectFile.h>

#include <map>

namespace cuaderno::compiler {
namespace {

using namespace llvm::dwarf;
using llvm::DWARFDie;
using llvm::object::SectionedAddress;
using LineTable = llvm::DWARFDebugLine::LineTable;

std::string nameOf(const DWARFDie& die) {
    const char* name = die.getShortName();
    return name ? name : "";
}

class Reader {
public:
    Reader(const llvm::object::ObjectFile& file, const LineTable& lines, Module& module)
        : m_lines(lines), m_module(module), m_types(module.types) {
        for (const llvm::object::ELFSymbolRef symbol : file.symbols()) {
            if (symbol.getELFType() != llvm::ELF::STT_FUNC && symbol.getELFType() != llvm::ELF::STT_OBJECT)
                continue;
            const SectionedAddress address{llvm::cantFail(symbol.getValue()),
                                           llvm::cantFail(symbol.getSection())->getIndex()};
            m_symbols.emplace(address, llvm::cantFail(symbol.getName()));
        }
        for (std::uint64_t number = 0; lines.hasFileAtIndex(number); ++number) {
            std::string path;
            lines.getFileNameByIndex(number, "/",
                                     llvm::DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath, path);
            if (const auto name = programFileName(path)) {
                m_files[number] = static_cast<std::uint32_t>(module.files.size());
                module.files.push_back(*name);
            }
        }
    }

    void readScope(const DWARFDie& scope, const std::string& prefix) {
        for (const DWARFDie& die : scope.children()) {
            if (die.getTag() == DW_TAG_namespace) {
                readScope(die, nameOf(die).empty() ? prefix : prefix + nameOf(die) + "::");
            } else if (die.getTag() == DW_TAG_subprogram) {
                readFunction(die);
            } else if (die.getTag() == DW_TAG_variable && isLearners(die)) {
                if (auto global = variableOf(die)) {
                    global->name.insert(0, prefix);
                    m_module.globals.push_back(std::move(*global));
                }
            }
        }
    }

private:
    bool isLearners(const DWARFDie& die) const {
        const auto file = toUnsigned(die.findRecursively(DW_AT_decl_file));
        return file && m_files.contains(*file);
    }

    void readFunction(const DWARFDie& die) {
        SectionedAddress start;
        std::uint64_t end = 0;
        if (!die.getLowAndHighPC(start.Address, end, start.SectionIndex) || !m_symbols.contains(start))
            return;
        FunctionInfo function{m_symbols[start].str(), nameOf(die),
                              static_cast<std::uint32_t>(end - start.Address)};

        std::vector<std::uint32_t> rows;
        m_lines.lookupAddressRange(start, function.size, rows);
        for (const std::uint32_t index : rows) {
            const auto& row = m_lines.Rows[index];
            const auto file = m_files.find(row.File);
            // The lookup runs on into other sections, whose addresses also start at zero.
            const bool isInside = row.Address.SectionIndex == start.SectionIndex &&
                                  row.Address.Address >= start.Address && row.Address.Address < end;
            if (!isInside || file == m_files.end() || row.Line == 0) continue;
            function.rows.push_back({static_cast<std::uint32_t>(row.Address.Address - start.Address),
                                     file->second, row.Line, row.Column});
        }
        if (function.rows.empty() && function.name != "operator[]" && function.name != "at") return;
        readLocals(die, start.Address, function.locals);
        m_module.functions.push_back(std::move(function));
    }

    void readLocals(const DWARFDie& block, std::uint64_t start, std::vector<VariableInfo>& locals) {
        const auto ranges = llvm::expectedToOptional(block.getAddressRanges());
        if (!ranges || ranges->empty()) return;
        // Any later range is the clean-up after an exception.
        const CodeRange scope{static_cast<std::uint32_t>(ranges->front().LowPC - start),
                              static_cast<std::uint32_t>(ranges->back().HighPC - start)};
        for (const DWARFDie& die : block.children()) {
            if (die.getTag() == DW_TAG_lexical_block) readLocals(die, start, locals);
            if (die.getTag() != DW_TAG_variable && die.getTag() != DW_TAG_formal_parameter) continue;
            if (auto local = variableOf(die)) {
                local->scope = scope;
                locals.push_back(std::move(*local));
            }
        }
    }

    std::optional<VariableInfo> variableOf(const DWARFDie& die) {
        VariableInfo variable{.name = nameOf(die),
                              .line = static_cast<int>(die.getDeclLine()),
                              .isParameter = die.getTag() == DW_TAG_formal_parameter};
        const bool isCompilers = die.find(DW_AT_artificial) && !variable.isParameter;
        if (variable.name.empty() || isCompilers || !findStorage(die, variable)) return std::nullopt;
        const auto declared = die.findRecursively(DW_AT_type);
        const DWARFDie type = declared ? die.getAttributeValueAsReferencedDie(*declared) : DWARFDie();
        variable.type = m_types.idOf(type);
        variable.isConstant = isConstant(type);
        return variable;
    }

    /// Without optimisation, a variable stays in one simple place.
    bool findStorage(const DWARFDie& die, VariableInfo& variable) {
        if (const auto constant = die.find(DW_AT_const_value); constant && !constant->getAsBlock()) {
            variable.folded = constant->getRawUValue();
            return true;
        }
        const auto bytes = toBlock(die.find(DW_AT_location));
        if (!bytes || bytes->empty()) return false;
        const llvm::DWARFExpression expression({*bytes, /*IsLittleEndian=*/true, sizeof(void*)},
                                               sizeof(void*));
        const auto operation = *expression.begin();
        if (operation.getEndOffset() != bytes->size()) return false;
        if (operation.getCode() == DW_OP_fbreg)
            variable.frameOffset = static_cast<std::int32_t>(operation.getRawOperand(0));
        if (operation.getCode() == DW_OP_addrx) {
            const auto address = die.getDwarfUnit()->getAddrOffsetSectionItem(
                static_cast<std::uint32_t>(operation.getRawOperand(0)));
            if (address && m_symbols.contains(*address)) variable.symbol = m_symbols[*address];
        }
        return variable.frameOffset || !variable.symbol.empty();
    }

    const LineTable& m_lines;
    Module& m_module;
    TypeTable m_types;
    std::map<SectionedAddress, llvm::StringRef> m_symbols;
    /// From DWARF's file numbers to the module's, for the program's own files alone.
    std::map<std::uint64_t, std::uint32_t> m_files;
};

} // namespace

Module withDebugInfo(std::string object) {
    Module module{std::move(object)};
    const auto file = llvm::cantFail(llvm::object::ObjectFile::createELFObjectFile({module.object, "game"}));
    const auto dwarf = llvm::DWARFContext::create(*file);
    llvm::DWARFUnit* unit = dwarf->getNumCompileUnits() > 0 ? dwarf->getUnitAtIndex(0) : nullptr;
    if (const LineTable* lines = unit ? dwarf->getLineTableForUnit(unit) : nullptr)
        Reader(*file, *lines, module).readScope(unit->getUnitDIE(/*ExtractUnitDIEOnly=*/false), {});
    return module;
}

} // namespace cuaderno::compiler
