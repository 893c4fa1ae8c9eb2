// DWARF's types, reduced to what it takes to show a value to a beginner.
#pragma once

#include "protocol/module.h"

#include <llvm/DebugInfo/DWARF/DWARFDie.h>

#include <map>

namespace cuaderno::compiler {

class TypeTable {
public:
    explicit TypeTable(std::vector<TypeInfo>& types) : m_types(types) {}

    /// Adds the type, and those that it is made of, unless it is there already.
    TypeId idOf(llvm::DWARFDie type);

private:
    TypeInfo describe(const llvm::DWARFDie& type);
    TypeInfo describeArray(const llvm::DWARFDie& type);
    TypeInfo describeRecord(const llvm::DWARFDie& type, TypeInfo info);
    void addFields(const llvm::DWARFDie& record, std::uint64_t bitOffset, std::vector<Field>& fields);

    std::vector<TypeInfo>& m_types;
    std::map<std::uint64_t, TypeId> m_idAtOffset;
};

bool isConstant(const llvm::DWARFDie& type);

} // namespace cuaderno::compiler
