#include "runtime/native/datum.h"

#include "runtime/core/text.h"
#include "runtime/lowering/overlay_pen.h"
#include "runtime/native/signals.h"

#include <bit>
#include <charconv>
#include <cstring>
#include <utf8.h>

namespace cuaderno::runtime {
namespace {

using Kind = TypeInfo::Kind;
using Shown = Value::Kind;

constexpr std::size_t longestText = 200;

bool peek(std::uintptr_t address, void* into, std::size_t size) {
    bool isThere = false;
    survivingFaults([&] {
        std::memcpy(into, reinterpret_cast<const void*>(address), size); // NOLINT(performance-no-int-to-ptr)
        isThere = true;
    });
    return isThere;
}

/// Up to `length` bytes, or up to a null.
std::optional<Value> textAt(std::uintptr_t address, std::uint64_t length) {
    std::string bytes;
    for (char byte = 0; bytes.size() < length && bytes.size() <= longestText; bytes += byte) {
        if (!peek(address + bytes.size(), &byte, 1)) return std::nullopt;
        if (byte == 0) break;
    }
    const bool isCut = bytes.size() > longestText;
    return Value{
        .kind = Shown::Text, .name = {}, .text = utf8::utf32to8(charactersOf(bytes)) + (isCut ? "…" : "")};
}

std::int64_t signExtended(std::uint64_t bits, std::uint64_t width) {
    const std::uint64_t unused = 64 - std::clamp<std::uint64_t>(width, 1, 64);
    return static_cast<std::int64_t>(bits << unused) >> unused;
}

std::string characterText(std::uint64_t code, std::uint64_t size) {
    const bool isPrintable = code >= ' ' && code != 127 && (size > 1 || code < 128) &&
                             cuaderno::runtime::isCharacter(static_cast<char32_t>(code));
    if (isPrintable) return utf8::utf32to8(std::u32string(1, static_cast<char32_t>(code)));
    return code == '\n' ? "\\n" : "\\" + std::to_string(code);
}

} // namespace

Datum::Datum(const Module& module, TypeId type, std::uintptr_t address, std::optional<std::uint64_t> bits)
    : m_module(&module), m_type(&module.types.at(type)), m_address(address), m_bits(bits) {
    if (m_type->kind != Kind::Reference) return;
    m_address = word().value_or(0);
    m_type = &elementType();
}

std::optional<std::uint64_t> Datum::word(std::size_t index) const {
    std::uintptr_t read = 0;
    return peek(m_address + index * sizeof read, &read, sizeof read) ? std::optional(read) : std::nullopt;
}

std::optional<std::uint64_t> Datum::bits() const {
    std::uint64_t read = 0;
    if (m_bits) return m_bits;
    return m_type->size <= sizeof read && peek(m_address, &read, m_type->size) ? std::optional(read)
                                                                               : std::nullopt;
}

Value Datum::describe() const {
    std::optional<Value> value;
    switch (m_type->kind) {
    case Kind::Opaque: return {.kind = Shown::Record, .name = {}, .text = m_type->name};
    case Kind::Record:
        return {.kind = Shown::Record, .name = {}, .text = m_type->name, .parts = m_type->fields.size()};
    case Kind::Pointer: value = describePointer(); break;
    case Kind::String: value = describeString(); break;
    case Kind::Array:
    case Kind::Vector:
    case Kind::BitVector: value = describeList(); break;
    default: value = describeScalar();
    }
    return value.value_or(Value{.name = {}, .text = "no se puede leer"});
}

std::optional<Value> Datum::describeScalar() const {
    const auto shown = [](Shown kind, std::string text) {
        return Value{.kind = kind, .name = {}, .text = std::move(text)};
    };
    if (long double wide = 0;
        m_type->kind == Kind::Float && m_type->size == sizeof wide && peek(m_address, &wide, sizeof wide))
        return shown(Shown::Number, numberText(static_cast<double>(wide), 15));
    const auto read = bits();
    if (!read) return std::nullopt;
    const std::int64_t whole = signExtended(*read, 8 * m_type->size);
    switch (m_type->kind) {
    case Kind::Bool: return shown(Shown::Bool, *read != 0 ? "true" : "false");
    case Kind::Char: return shown(Shown::Char, characterText(*read, m_type->size));
    case Kind::Unsigned: return shown(Shown::Number, std::to_string(*read));
    case Kind::Float:
        return shown(Shown::Number,
                     m_type->size == sizeof(float)
                         ? numberText(std::bit_cast<float>(static_cast<std::uint32_t>(*read)), 7)
                         : numberText(std::bit_cast<double>(*read), 15));
    default:
        for (const Enumerator& enumerator : m_type->enumerators) {
            if (signExtended(static_cast<std::uint64_t>(enumerator.value), 8 * m_type->size) == whole)
                return shown(Shown::Enum, enumerator.name);
        }
        return shown(Shown::Number, std::to_string(whole));
    }
}

std::optional<Value> Datum::describePointer() const {
    const auto target = bits();
    if (!target) return std::nullopt;
    if (*target == 0) return Value{.kind = Shown::Pointer, .name = {}, .text = "nullptr"};
    if (char first = 0; !peek(*target, &first, 1)) return Value{.name = {}, .text = "puntero no válido"};
    if (elementType().kind == Kind::Char && elementType().size == 1) return textAt(*target, -1);
    return Value{.kind = Shown::Pointer,
                 .name = {},
                 .text = "→ " + elementType().name,
                 .parts = partCount().value_or(0)};
}

std::optional<Value> Datum::describeString() const {
    const auto data = word(0);
    const auto length = word(1);
    return data && length ? textAt(*data, *length) : std::nullopt;
}

std::optional<Value> Datum::describeList() const {
    const auto count = partCount();
    if (!count) return std::nullopt;
    return Value{.kind = Shown::List,
                 .name = {},
                 .text = std::to_string(*count) + (*count == 1 ? " elemento" : " elementos"),
                 .parts = *count};
}

bool Datum::isSelfContained() const {
    if (m_type->kind == Kind::Array) return m_type->count == 0 || part(0).isSelfContained();
    for (std::size_t field = 0; field < m_type->fields.size(); ++field) {
        if (m_module->types.at(m_type->fields[field].type).kind == Kind::Reference ||
            !part(field).isSelfContained())
            return false;
    }
    return m_type->kind != Kind::Vector && m_type->kind != Kind::BitVector && m_type->kind != Kind::String;
}

// The layouts of the containers are those of libstdc++, which the runner and the game share.
std::optional<std::uint64_t> Datum::partCount() const {
    switch (m_type->kind) {
    case Kind::Record: return m_type->fields.size();
    case Kind::Array: return m_type->count;
    case Kind::Pointer: return bits().value_or(0) != 0 && elementType().kind != Kind::Opaque ? 1 : 0;
    case Kind::String: return word(1);
    case Kind::Vector:
    case Kind::BitVector: {
        const bool isPacked = m_type->kind == Kind::BitVector;
        const auto begin = word(0);
        const auto end = word(isPacked ? 2 : 1);
        if (!begin || !end || *end < *begin || elementType().size == 0) return std::nullopt;
        return isPacked ? 8 * (*end - *begin) + word(3).value_or(0) % 64
                        : (*end - *begin) / elementType().size;
    }
    default: return 0;
    }
}

std::string Datum::nameOfPart(std::uint64_t index) const {
    if (m_type->kind == Kind::Record) return m_type->fields.at(index).name;
    return m_type->kind == Kind::Pointer ? "*" : std::to_string(index);
}

Datum Datum::part(std::uint64_t index) const {
    const auto bitsAt = [](std::uintptr_t address, std::uint64_t offset, std::uint32_t width) {
        std::uint64_t read = 0;
        peek(address + offset / 8, &read, std::min<std::size_t>((offset % 8 + width + 7) / 8, sizeof read));
        return read >> (offset % 8) & ~std::uint64_t{0} >> (64 - std::min(width, 64U));
    };
    if (m_type->kind == Kind::Record) {
        const Field& field = m_type->fields.at(index);
        if (field.bitWidth == 0) return {*m_module, field.type, m_address + field.bitOffset / 8};
        const std::uint64_t read = bitsAt(m_address, field.bitOffset, field.bitWidth);
        const bool isSigned = m_module->types.at(field.type).kind == Kind::Signed;
        return {*m_module, field.type, 0,
                isSigned ? static_cast<std::uint64_t>(signExtended(read, field.bitWidth)) : read};
    }
    const std::uintptr_t first =
        m_type->kind == Kind::Array ? m_address : m_bits.value_or(word().value_or(0));
    if (m_type->kind == Kind::BitVector) return {*m_module, m_type->element, 0, bitsAt(first, index, 1)};
    return {*m_module, m_type->element, first + index * elementType().size};
}

std::optional<Datum> Datum::partNamed(const std::string& name) const {
    std::uint64_t index = 0;
    if (m_type->kind == Kind::Record)
        index = static_cast<std::uint64_t>(std::ranges::find(m_type->fields, name, &Field::name) -
                                           m_type->fields.begin());
    else
        std::from_chars(name.data(), name.data() + name.size(), index);
    const bool exists =
        m_type->kind != Kind::String && index < partCount().value_or(0) && nameOfPart(index) == name;
    return exists ? std::optional(part(index)) : std::nullopt;
}

} // namespace cuaderno::runtime
