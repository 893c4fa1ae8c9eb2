#include "runtime/core/sheet.h"

#include "embedded/hoja.txt.h"
#include "embedded/letras.txt.h"
#include "runtime/core/host.h"
#include "runtime/core/pictures.h"
#include "runtime/core/text.h"

#include <map>
#include <ranges>

namespace cuaderno::runtime {
namespace {

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (const auto part : std::views::split(text, separator)) {
        if (!part.empty()) parts.emplace_back(part.begin(), part.end());
    }
    return parts;
}

/// The format is described at the top of each file.
std::vector<Sprite> parseSheet(std::string_view text, float cellSize) {
    const auto side = static_cast<std::uint16_t>(cellSize);
    std::map<char, Argb> palette{{'.', 0}};
    std::vector<Sprite> cells;
    std::size_t rowStart = 0;
    float rowY = -cellSize;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with("//")) continue;
        const auto words = split(line, ' ');
        if (words.at(0) == "color") {
            palette[words.at(1).front()] =
                static_cast<Argb>(std::stoul("FF" + std::string(words.at(2)), nullptr, 16));
        } else if (words.at(0) == "fila") {
            rowStart = cells.size();
            rowY += cellSize;
            for (std::size_t word = 1; word < words.size(); ++word)
                cells.push_back(
                    {words[word], {side, side, {}}, {static_cast<float>(word - 1) * cellSize, rowY}, {}});
        } else {
            for (std::size_t column = 0; column < words.size(); ++column) {
                for (const char pixel : words[column])
                    cells.at(rowStart + column).image.pixels.push_back(palette.at(pixel));
            }
        }
    }
    for (Sprite& cell : cells) cell.art = boxAroundArt(cell.image);
    return cells;
}

// Both are read before any game starts, so that using them never touches the game's heap.
const std::vector<Sprite> spriteSheet = parseSheet(embedded::hoja_txt, spriteSize);
const std::map<char32_t, Sprite> font = [] {
    std::map<char32_t, Sprite> glyphs;
    for (Sprite& glyph : parseSheet(embedded::letras_txt, glyphSize))
        glyphs[charactersOf(glyph.name).front()] = std::move(glyph);
    return glyphs;
}();

const Sprite& searchSheet(std::string_view name) {
    const auto found = std::ranges::find(spriteSheet, name, &Sprite::name);
    if (found != spriteSheet.end()) return *found;
    if (name.find('.') != std::string_view::npos) return pictureNamed(name);

    constexpr std::size_t longestQuote = 80;
    const std::string quoted(name.substr(0, longestQuote));
    std::string known;
    for (const Sprite& sprite : spriteSheet) known.append(known.empty() ? "" : ", ").append(sprite.name);
    host::fail(Status::Crashed,
               {Severity::Error, "unknown-sprite", "no sprite named '" + quoted + "'", {quoted, known}});
}

} // namespace

Rect boxAroundArt(const Image& image) {
    int left = image.width;
    int top = image.height;
    int right = 0;
    int bottom = 0;
    for (int index = 0; const Argb pixel : image.pixels) {
        const auto [y, x] = std::div(index++, image.width);
        if (pixel == 0) continue;
        left = std::min(left, x);
        top = std::min(top, y);
        right = std::max(right, x + 1);
        bottom = std::max(bottom, y + 1);
    }
    if (right == 0) return {};
    return {static_cast<float>(left), static_cast<float>(top), static_cast<float>(right - left),
            static_cast<float>(bottom - top)};
}

const std::vector<Sprite>& sprites() {
    return spriteSheet;
}

const Sprite& spriteNamed(std::string_view name) {
    // Names are nearly always literals, so the address is a good guess. A replay makes millions of these.
    static std::array<const Sprite*, 251> guesses{};
    const Sprite*& guess = guesses[reinterpret_cast<std::uintptr_t>(name.data()) % guesses.size()];
    if (!guess || guess->name != name) guess = &searchSheet(name);
    return *guess;
}

const Sprite& glyphFor(char32_t character) {
    const auto found = font.find(character);
    return found != font.end() ? found->second : font.at(U'\uFFFD');
}

} // namespace cuaderno::runtime
