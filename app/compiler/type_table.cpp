#include "compiler/type_table.h"

#include <llvm/DebugInfo/DWARF/DWARFFormValue.h>
#include <llvm/DebugInfo/DWARF/DWARFUnit.h>

#include <algorithm>

namespace cuaderno::compiler {
namespace {

using namespace llvm::dwarf;
using llvm::DWARFDie;
using Kind = TypeInfo::Kind;

DWARFDie typeOf(const DWARFDie& die) {
    return die.getAttributeValueAsReferencedDie(DW_AT_type);
}

std::uint64_t numberOf(const DWARFDie& die, Attribute attribute) {
    return toUnsigned(die.find(attribute), 0);
}

DWARFDie withoutAliases(DWARFDie type) {
    while (type && (type.getTag() == DW_TAG_typedef || type.getTag() == DW_TAG_const_type ||
                    type.getTag() == DW_TAG_volatile_type))
        type = typeOf(type);
    return type;
}

bool isStandard(const DWARFDie& type) {
    DWARFDie outermost = type;
    while (outermost.getParent() && outermost.getParent().getParent()) outermost = outermost.getParent();
    return outermost.getTag() == DW_TAG_namespace && toStringRef(outermost.find(DW_AT_name)) == "std";
}

DWARFDie firstChild(const DWARFDie& die, Tag tag) {
    for (const DWARFDie& child : die.children()) {
        if (child.getTag() == tag) return child;
    }
    return {};
}

Kind kindOfBaseType(const DWARFDie& type) {
    switch (numberOf(type, DW_AT_encoding)) {
    case DW_ATE_boolean: return Kind::Bool;
    case DW_ATE_float: return Kind::Float;
    case DW_ATE_signed: return Kind::Signed;
    case DW_ATE_unsigned: return Kind::Unsigned;
    case DW_ATE_UTF: return Kind::Char;
    // "signed char" and "unsigned char" are used as small numbers.
    case DW_ATE_signed_char: return toStringRef(type.find(DW_AT_name)) == "char" ? Kind::Char : Kind::Signed;
    case DW_ATE_unsigned_char:
        return toStringRef(type.find(DW_AT_name)) == "char" ? Kind::Char : Kind::Unsigned;
    default: return Kind::Opaque;
    }
}

} // namespace

TypeId TypeTable::idOf(DWARFDie type) {
    type = withoutAliases(type);
    const auto [entry, isNew] = m_idAtOffset.try_emplace(type ? type.getOffset() : 0, m_types.size());
    const TypeId id = entry->second;
    if (isNew) {
        m_types.emplace_back();
        // Set first, since a struct may hold a container of itself.
        if (type) m_types[id].size = type.getTypeSize(sizeof(void*)).value_or(0);
        TypeInfo info = type ? describe(type) : TypeInfo();
        m_types[id] = std::move(info);
    }
    return id;
}

TypeInfo TypeTable::describe(const DWARFDie& type) {
    TypeInfo info{.name = toStringRef(type.find(DW_AT_name)).str(), .size = numberOf(type, DW_AT_byte_size)};
    switch (type.getTag()) {
    case DW_TAG_base_type: info.kind = kindOfBaseType(type); return info;
    case DW_TAG_pointer_type:
        return {.kind = Kind::Pointer, .size = sizeof(void*), .element = idOf(typeOf(type))};
    case DW_TAG_reference_type:
    case DW_TAG_rvalue_reference_type:
        return {.kind = Kind::Reference, .size = sizeof(void*), .element = idOf(typeOf(type))};
    case DW_TAG_array_type: return describeArray(type);
    case DW_TAG_structure_type:
    case DW_TAG_class_type:
    case DW_TAG_union_type: return describeRecord(type, std::move(info));
    case DW_TAG_enumeration_type:
        info.kind = Kind::Enum;
        info.element = idOf(typeOf(type));
        for (const DWARFDie& enumerator : type.children()) {
            if (const auto value = enumerator.find(DW_AT_const_value))
                info.enumerators.push_back(
                    {enumerator.getShortName(), static_cast<std::int64_t>(value->getRawUValue())});
        }
        return info;
    default: return info;
    }
}

/// DWARF has one type for a matrix, and we have an array of arrays.
TypeInfo TypeTable::describeArray(const DWARFDie& type) {
    TypeId element = idOf(typeOf(type));
    for (const DWARFDie& dimension : llvm::reverse(type.children())) {
        const auto length = dimension.find(DW_AT_count);
        const std::uint64_t count = length ? length->getAsUnsignedConstant().value_or(0) : 0;
        m_types.push_back(
            {.kind = Kind::Array, .size = count * m_types[element].size, .element = element, .count = count});
        element = static_cast<TypeId>(m_types.size() - 1);
    }
    return m_types[element];
}

TypeInfo TypeTable::describeRecord(const DWARFDie& type, TypeInfo info) {
    const std::string name = info.name;
    info.name = name.substr(0, name.find('<'));
    if (isStandard(type)) {
        info.name.insert(0, "std::");
        if (name.starts_with("basic_string<char,"))
            return {.kind = Kind::String, .name = "std::string", .size = sizeof(std::string)};
        if (name.starts_with("vector<bool,"))
            return {.kind = Kind::BitVector,
                    .size = sizeof(std::vector<bool>),
                    .element = idOf(typeOf(firstChild(type, DW_TAG_template_type_parameter)))};
        if (type.find(DW_AT_declaration)) return info;
        if (name.starts_with("vector<"))
            return {.kind = Kind::Vector,
                    .size = info.size,
                    .element = idOf(typeOf(firstChild(type, DW_TAG_template_type_parameter)))};
        if (const DWARFDie elements = firstChild(type, DW_TAG_member);
            elements && name.starts_with("array<")) {
            const TypeId array = idOf(typeOf(elements));
            return m_types[array];
        }
        if (!name.starts_with("pair<")) return info;
    }
    addFields(type, 0, info.fields);
    if (!info.fields.empty()) info.kind = Kind::Record;
    return info;
}

void TypeTable::addFields(const DWARFDie& record, std::uint64_t bitOffset, std::vector<Field>& fields) {
    for (const DWARFDie& member : record.children()) {
        const bool isBase = member.getTag() == DW_TAG_inheritance;
        if ((member.getTag() != DW_TAG_member && !isBase) ||
            member.find({DW_AT_artificial, DW_AT_external, DW_AT_virtuality}))
            continue;
        const std::uint64_t offset = bitOffset + 8 * numberOf(member, DW_AT_data_member_location) +
                                     numberOf(member, DW_AT_data_bit_offset);
        if (isBase || !member.getShortName()) {
            if (const DWARFDie inner = withoutAliases(typeOf(member)); inner && !isStandard(inner))
                addFields(inner, offset, fields);
        } else {
            fields.push_back({member.getShortName(), idOf(typeOf(member)), offset,
                              static_cast<std::uint32_t>(numberOf(member, DW_AT_bit_size))});
        }
    }
}

bool isConstant(const DWARFDie& type) {
    if (!type) return false;
    if (type.getTag() == DW_TAG_array_type || type.getTag() == DW_TAG_typedef)
        return isConstant(typeOf(type));
    return type.getTag() == DW_TAG_const_type;
}

} // namespace cuaderno::compiler
