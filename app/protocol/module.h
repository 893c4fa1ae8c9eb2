// A compiled program, with as much of its debug information as the runner uses.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cuaderno {

/// Index into a module's types.
using TypeId = std::uint32_t;

struct Field {
    std::string name;
    TypeId type = 0;
    std::uint64_t bitOffset = 0;
    /// 0 unless it is a bit field.
    std::uint32_t bitWidth = 0;
};

struct Enumerator {
    std::string name;
    std::int64_t value = 0;
};

struct TypeInfo {
    enum class Kind : std::uint8_t {
        Opaque,
        Signed,
        Unsigned,
        Float,
        Bool,
        Char,
        Enum,
        Pointer,
        Reference,
        Array,
        Record,
        Vector,
        BitVector,
        String
    };

    Kind kind = Kind::Opaque;
    std::string name{};
    std::uint64_t size = 0;
    /// What it points at or holds.
    TypeId element = 0;
    /// An array's length.
    std::uint64_t count = 0;
    std::vector<Field> fields{};
    std::vector<Enumerator> enumerators{};
};

/// Offsets into a function's machine code; the end is not included.
struct CodeRange {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

struct VariableInfo {
    std::string name;
    TypeId type = 0;
    int line = 0;
    bool isConstant = false;
    bool isParameter = false;
    /// Where a local is visible.
    CodeRange scope{};

    // It lies at a symbol, or at an offset from its function's frame, or the compiler folded it to these
    // bits.
    std::string symbol{};
    std::optional<std::int32_t> frameOffset{};
    std::optional<std::uint64_t> folded{};
};

/// The source position of the machine code from `offset` up to the next row.
struct LineRow {
    std::uint32_t offset = 0;
    std::uint32_t file = 0; ///< Index into the module's files.
    std::uint32_t line = 0;
    std::uint32_t column = 0;
};

/// One of the learner's functions, or a library container's subscript, which has no rows.
struct FunctionInfo {
    std::string symbol;
    std::string name;
    std::uint32_t size = 0;
    std::vector<LineRow> rows{};
    std::vector<VariableInfo> locals{};
};

struct Module {
    /// Relocatable ELF.
    std::string object;
    std::vector<std::string> files{};
    std::vector<FunctionInfo> functions{};
    std::vector<VariableInfo> globals{};
    std::vector<TypeInfo> types{};
};

/// The runner defines it, and main calls it just before it returns, while its variables are still there.
inline constexpr auto mainEndsSymbol = "cuaderno_main_ends";

} // namespace cuaderno
