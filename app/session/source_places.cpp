#include "session/source_places.h"

namespace cuaderno {
namespace {

/// As the compiler counts them, for which a lone carriage return also ends a line.
std::string_view lineOf(std::string_view source, int number) {
    for (; number > 1; --number) {
        const std::size_t end = source.find_first_of("\r\n");
        if (end == std::string_view::npos) return {};
        source.remove_prefix(end + (source.substr(end, 2) == "\r\n" ? 2 : 1));
    }
    return source.substr(0, source.find_first_of("\r\n"));
}

/// Returns the line's text on either side of the place.
std::pair<std::string_view, std::string_view> convertColumn(SourceLocation& place, const Program& program) {
    const auto file = std::ranges::find(program.sources, place.file, &File::name);
    if (file == program.sources.end() || place.line < 1) {
        place = {program.sources.front().name, 0, 0};
        return {};
    }
    const std::string_view text = lineOf(file->bytes, place.line);
    const std::string_view before = text.substr(0, static_cast<std::size_t>(std::max(place.column, 1) - 1));
    QByteArray counted = QByteArrayView(before).toByteArray();
    if (place.line == 1 && counted.startsWith("\xEF\xBB\xBF")) counted.remove(0, 3);
    // In a file that is not Unicode each byte is a character, even those that could pass for UTF-8.
    const qsizetype characters = QString::fromUtf8(counted).toUcs4().size();
    const bool countsBytes = characters == counted.size() || !QByteArrayView(file->bytes).isValidUtf8();
    place.column = static_cast<int>(countsBytes ? counted.size() : characters) + 1;
    return {before, text.substr(before.size())};
}

} // namespace

void placeInSource(std::vector<Diagnostic>& diagnostics, const Program& program) {
    constexpr std::size_t longestContext = 400;
    for (Diagnostic& diagnostic : diagnostics) {
        const auto [before, after] = convertColumn(diagnostic.location, program);
        diagnostic.textBefore = before.substr(before.size() - std::min(before.size(), longestContext));
        diagnostic.textAfter = after.substr(0, longestContext);
        for (Replacement& replacement : diagnostic.fix) {
            convertColumn(replacement.begin, program);
            convertColumn(replacement.end, program);
        }
        for (Call& call : diagnostic.stack) convertColumn(call.location, program);
    }
}

} // namespace cuaderno
