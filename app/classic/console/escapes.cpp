#include "classic/console/escapes.h"

#include "classic/console/console.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace cuaderno::classic::console {
namespace {

constexpr char32_t escape = 27;

struct Sequence {
    enum class Stage : std::uint8_t { Outside, Escaped, Numbers };

    Stage stage = Stage::Outside;
    std::array<int, 16> numbers{};
    std::size_t count = 1;
} sequence;

Place savedPlace;

/// ANSI has red in the lowest bit, where the PC has blue.
int pcColorOf(int color) {
    return (color & 0b1010) | (color & 1) << 2 | (color & 4) >> 2;
}

int nearestColor(int red, int green, int blue) {
    const int brightest = std::max({red, green, blue});
    const auto isLit = [&](int level) { return int{level > 48 && 2 * level > brightest}; };
    return isLit(red) << 2 | isLit(green) << 1 | isLit(blue) | int{brightest > 200} << 3;
}

/// Reads "5;n" or "2;r;g;b", and leaves `rest` after it.
int takeExtendedColor(std::span<const int>& rest) {
    const auto take = [&] { return rest.empty() ? 0 : std::exchange(rest, rest.subspan(1)).front(); };
    if (take() == 2) {
        const int red = take();
        const int green = take();
        return nearestColor(red, green, take());
    }
    // Sixteen colours, then a cube of six levels a side, then greys.
    const int index = take();
    if (index < 16) return pcColorOf(index);
    const int grey = (index - 232) * 11;
    if (grey >= 0) return nearestColor(grey, grey, grey);
    return nearestColor((index - 16) / 36 * 51, (index - 16) / 6 % 6 * 51, (index - 16) % 6 * 51);
}

void chooseColors(std::span<const int> rest) {
    static int bold = 0;
    int ink = attribute() & 15;
    int paper = attribute() >> 4;
    while (!rest.empty()) {
        const int code = std::exchange(rest, rest.subspan(1)).front();
        const int color = pcColorOf(code % 10 + (code >= 90 ? 8 : 0));
        switch (code) {
        case 0: std::tie(ink, paper, bold) = std::tuple(normal, 0, 0); break;
        case 1: ink |= bold = 8; break;
        case 7: std::swap(ink, paper); break;
        case 22: ink &= ~std::exchange(bold, 0); break;
        case 38: ink = takeExtendedColor(rest); break;
        case 39: ink = normal | bold; break;
        case 48: paper = takeExtendedColor(rest); break;
        case 49: paper = 0; break;
        default:
            if (code / 10 == 3 || code / 10 == 9) ink = color | bold;
            if (code / 10 == 4 || code / 10 == 10) paper = color;
        }
    }
    setAttribute(static_cast<Attribute>(paper << 4 | ink));
}

/// `part` is 0 from the cursor on, 1 up to it, and 2 all.
void erase(int part, int firstRow, int lastRow) {
    const auto here = std::pair(cursor().row, cursor().column);
    for (int row = firstRow; row <= lastRow; ++row) {
        for (int column = 0; column <= extent().last.column; ++column) {
            const std::pair cell(row, column);
            if (part == 0 ? cell >= here : part != 1 || cell <= here) put({column, row}, {' ', attribute()});
        }
    }
}

void obey(char32_t command) {
    const int first = sequence.numbers[0];
    const int steps = std::max(first, 1);
    const auto [column, row] = cursor();
    const Place last = extent().last;
    switch (command) {
    case 'A': return moveCursor({column, std::max(row - steps, 0)});
    case 'B': return moveCursor({column, std::min(row + steps, last.row)});
    case 'C': return moveCursor({std::min(column + steps, last.column), row});
    case 'D': return moveCursor({std::max(column - steps, 0), row});
    case 'G': return moveCursor({steps - 1, row});
    case 'H':
    case 'f': return moveCursor({std::max(sequence.numbers[1], 1) - 1, steps - 1});
    case 'J': return first == 2 || first + column + row == 0 ? clear() : erase(first, 0, last.row);
    case 'K': return erase(first, row, row);
    case 'm': return chooseColors(std::span(sequence.numbers).first(sequence.count));
    case 's': savedPlace = {column, row}; return;
    case 'u': return moveCursor(savedPlace);
    default: return;
    }
}

} // namespace

void endLoneEscape() {
    if (sequence.stage != Sequence::Stage::Escaped) return;
    sequence = {};
    write(escape);
}

bool followEscape(char32_t character) {
    using enum Sequence::Stage;
    if (sequence.stage == Escaped && character == '[') {
        sequence.stage = Numbers;
        return true;
    }
    if (sequence.stage != Numbers) {
        endLoneEscape();
        if (character == escape) sequence = {.stage = Escaped};
        return character == escape;
    }
    int& number = sequence.numbers[sequence.count - 1];
    if (character >= '0' && character <= '9')
        number = std::min(number * 10 + static_cast<int>(character - '0'), 9999);
    if (character == ';') sequence.count = std::min(sequence.count + 1, sequence.numbers.size());
    if (character < '0' || character > '?') {
        sequence.stage = Outside;
        obey(character);
    }
    return true;
}

} // namespace cuaderno::classic::console
