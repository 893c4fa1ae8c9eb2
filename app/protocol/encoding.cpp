#include "protocol/encoding.h"

#include "protocol/limits.h"

#include <cereal/cereal.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <algorithm>
#include <cstring>

// NOLINTBEGIN(misc-use-internal-linkage): cereal finds these functions by their arguments

// cereal's own binary archive allocates whatever size its input claims. These two check every size
// against the bytes that are really there.
namespace cuaderno::wire {

struct Writer : cereal::OutputArchive<Writer, cereal::AllowEmptyClassElision> {
    Writer() : OutputArchive(this) {}
    void transfer(const void* data, std::size_t size) { bytes.append(static_cast<const char*>(data), size); }
    std::string bytes = std::string(headerBytes, '\0');
};

struct Reader : cereal::InputArchive<Reader, cereal::AllowEmptyClassElision> {
    explicit Reader(std::string_view body) : InputArchive(this), rest(body) {}
    void require(std::size_t size) const {
        if (size > rest.size()) throw cereal::Exception("truncated message");
    }
    void transfer(void* data, std::size_t size) {
        require(size);
        rest.remove_prefix(rest.copy(static_cast<char*>(data), size));
    }
    std::string_view rest;
};

template <class T>
concept Archive = std::same_as<T, Writer> || std::same_as<T, Reader>;

template <class T>
    requires std::is_arithmetic_v<T>
void save(Writer& writer, const T& value) {
    writer.transfer(&value, sizeof value);
}

template <class T>
    requires std::is_arithmetic_v<T>
void load(Reader& reader, T& value) {
    std::conditional_t<std::is_same_v<T, bool>, char, T> raw{};
    reader.transfer(&raw, sizeof raw);
    value = static_cast<T>(raw);
}

template <Archive A, class T>
void serialize(A& archive, cereal::NameValuePair<T>& pair) {
    archive(pair.value);
}

template <Archive A, class T>
void serialize(A& archive, cereal::SizeTag<T>& tag) {
    archive(tag.size);
    if constexpr (std::same_as<A, Reader>) archive.require(tag.size);
}

template <class T>
void save(Writer& writer, const cereal::BinaryData<T>& block) {
    writer.transfer(block.data, block.size);
}

template <class T>
void load(Reader& reader, cereal::BinaryData<T>& block) {
    reader.transfer(block.data, block.size);
}

} // namespace cuaderno::wire

CEREAL_SETUP_ARCHIVE_TRAITS(cuaderno::wire::Reader, cuaderno::wire::Writer)

// Structured bindings make the compiler reject a list that has fallen behind its struct.
#define FIELDS(Type, ...)                                                                                    \
    template <class A>                                                                                       \
    void serialize(A& archive, Type& whole) { /* NOLINT(bugprone-macro-parentheses) */                       \
        auto& [__VA_ARGS__] = whole;                                                                         \
        archive(__VA_ARGS__);                                                                                \
    }

namespace cuaderno {

FIELDS(Point, x, y)
FIELDS(Rect, x, y, width, height)
FIELDS(Primitive, shape, layer, stroke, color, bounds, content, origin)
FIELDS(Image, width, height, pixels)
FIELDS(Origin, place, isText)
FIELDS(Frame, width, height, footer, primitives, paths, images, labels, origins, texts, counts)
FIELDS(InputEvent, frame, kind, key, x, y, text)

FIELDS(SourceLocation, file, line, column)
FIELDS(Replacement, begin, end, text)
FIELDS(Call, function, location, values)
FIELDS(Diagnostic, severity, id, message, arguments, location, fix, stack, textBefore, textAfter)

FIELDS(Field, name, type, bitOffset, bitWidth)
FIELDS(Enumerator, name, value)
FIELDS(TypeInfo, kind, name, size, element, count, fields, enumerators)
FIELDS(CodeRange, begin, end)
FIELDS(VariableInfo, name, type, line, isConstant, isParameter, scope, symbol, frameOffset, folded)
FIELDS(LineRow, offset, file, line, column)
FIELDS(FunctionInfo, symbol, name, size, rows, locals)
FIELDS(Module, object, files, functions, globals, types)

FIELDS(Inquiry, variables, pinned, digests)
FIELDS(Value, depth, kind, isConstant, name, text, parts)
FIELDS(Reading, key, number)
FIELDS(Sample, frame, readings)
FIELDS(TraceRow, frame, texts)
FIELDS(Setting, name, value, initial, minimum, maximum)
FIELDS(Beep, isNoise, fromHertz, toHertz, delayMs, lengthMs)
FIELDS(Observations, variables, settings, samples, trace, digests, hits, beeps)

FIELDS(Question, kind, place, prefix)
FIELDS(Symbol, name, declaration, documentation, definition, argumentBegin, argumentEnd)
FIELDS(Answer, symbols, formatted)

FIELDS(File, name, bytes)
FIELDS(BuildRequest, serial, files, question)
FIELDS(BuildResult, serial, module, diagnostics, answer)
FIELDS(Launch, module, seed, pictures)
FIELDS(Advance, frame, events, inquiry)
FIELDS(Progress, frame)
FIELDS(Report, status, frame, picture, output, diagnostics, typing, observations)
// NOLINTEND(misc-use-internal-linkage)

namespace {

bool isSound(const Observations& seen) {
    const auto isBeep = [](const Beep& beep) {
        return beep.delayMs >= 0 && beep.lengthMs >= 0 && beep.delayMs + beep.lengthMs <= limits::beepMs;
    };
    const auto isSetting = [](const Setting& setting) {
        return std::isfinite(setting.maximum - setting.minimum) && setting.minimum <= setting.value &&
               setting.value <= setting.maximum;
    };
    const auto isValue = [](const Value& value) {
        return value.depth <= limits::valueDepth && value.kind <= Value::Kind::Unreadable;
    };
    return seen.variables.size() <= 2 * limits::values && std::ranges::all_of(seen.variables, isValue) &&
           seen.settings.size() <= limits::settings && std::ranges::all_of(seen.settings, isSetting) &&
           seen.beeps.size() <= limits::beepsAtOnce && std::ranges::all_of(seen.beeps, isBeep);
}

bool isSound(const Message& message) {
    const auto* report = std::get_if<Report>(&message);
    return !report || (report->status <= Status::Blocked && report->frame >= 0 &&
                       report->diagnostics.size() <= limits::diagnostics + 1 &&
                       isSound(report->observations) && (!report->picture || isPaintable(*report->picture)));
}

} // namespace

std::string encode(const Message& message) {
    wire::Writer writer;
    writer(message);
    const auto size = static_cast<std::uint32_t>(writer.bytes.size() - headerBytes);
    std::memcpy(writer.bytes.data(), &size, sizeof size);
    return std::move(writer.bytes);
}

std::optional<std::size_t> bodySize(std::string_view header) {
    std::uint32_t size = 0;
    std::memcpy(&size, header.data(), std::min(header.size(), sizeof size));
    if (size > limits::messageBytes) return std::nullopt;
    return size;
}

std::optional<Message> decode(std::string_view body) {
    Message message;
    wire::Reader reader(body);
    try {
        reader(message);
    } catch (const std::exception&) {
        return std::nullopt;
    }
    if (!reader.rest.empty() || !isSound(message)) return std::nullopt;
    return message;
}

} // namespace cuaderno
