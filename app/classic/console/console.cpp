#include "classic/console/console.h"

#include "classic/console/escapes.h"
#include "classic/loudspeaker.h"
#include "protocol/code_page.h"
#include "runtime/core/stage.h"
#include "runtime/native/streams.h"

#include <utf8.h>
#include <utility>

namespace cuaderno::classic::console {
namespace {

using runtime::stage;

constexpr std::array<Argb, 16> colors{0xFF000000, 0xFF0000AA, 0xFF00AA00, 0xFF00AAAA, 0xFFAA0000, 0xFFAA00AA,
                                      0xFFAA5500, 0xFFAAAAAA, 0xFF555555, 0xFF5555FF, 0xFF55FF55, 0xFF55FFFF,
                                      0xFFFF5555, 0xFFFF55FF, 0xFFFFFF55, 0xFFFFFFFF};
constexpr Place smallest{20, 5};
constexpr Place largest{160, 64};
constexpr int usualColumns = 80;
/// Since Windows 10.
constexpr int wideColumns = 120;
constexpr int tallestPicture = 50;

struct State {
    int columns = 0;
    int rows = 0;
    std::vector<Letter> letters;
    Area window;
    /// After a row's last column it is one past the window, until there is more to write.
    Place cursor;
    Attribute attribute = normal;
    /// What the screen was last filled with, for the cells that it gains.
    Attribute blank = normal;
    TextDecoder decoder;
    CodePage codePage = CodePage::Dos;
    /// Whether the cursor was sent into the middle of this row.
    bool isPlaced = false;
    /// The frame in which it was sent to begin a picture, if it has only been written with since.
    std::optional<int> frameOfPicture;

    bool isHidden = false;
    bool isWrittenTo = false;
    std::vector<Letter> lettersLastSeen;
};

/// Never destroyed: a global's destructor may still print.
State& state = *new State;

Letter* find(Place place) {
    const bool isInside =
        place.column >= 0 && place.column < state.columns && place.row >= 0 && place.row < state.rows;
    const int index = place.row * state.columns + place.column;
    return isInside ? &state.letters[static_cast<std::size_t>(index)] : nullptr;
}

void showLetter(std::size_t index) {
    const Letter& letter = state.letters[index];
    stage.screen.text.cells[index] = {letter.character, colors[letter.attribute & 15U], nullptr};
    stage.screen.text.backgrounds[index] = colors[letter.attribute >> 4U];
}

void showAll() {
    runtime::Screen& screen = stage.screen;
    screen.develop = nullptr;
    screen.text = {state.columns, std::vector<runtime::Cell>(state.letters.size()),
                   std::vector<Argb>(state.letters.size())};
    screen.width = state.columns * 8;
    screen.height = state.rows * screen.text.cellHeight();
    for (std::size_t index = 0; index < state.letters.size(); ++index) showLetter(index);
}

void setSize(int columns, int rows) {
    std::vector<Letter> letters;
    for (int index = 0; index < columns * rows; ++index) {
        const Letter* kept = find({index % columns, index / columns});
        letters.push_back(kept ? *kept : Letter{' ', state.blank});
    }
    state.columns = columns;
    state.rows = rows;
    state.letters = std::move(letters);
    state.window = extent();
    if (!state.isHidden) showAll();
}

void blankRow(int row) {
    for (int column = state.window.first.column; column <= state.window.last.column; ++column)
        put({column, row}, {' ', state.attribute});
}

void copyRow(int from, int to) {
    for (int column = state.window.first.column; column <= state.window.last.column; ++column)
        put({column, to}, *find({column, from}));
}

void startLine() {
    // A picture is not scrolled away before it has been seen.
    if (state.frameOfPicture == stage.frame && state.cursor.row == state.rows - 1 &&
        state.rows < tallestPicture && isWindowWhole())
        setSize(state.columns, state.rows + 1);
    state.isPlaced = false;
    state.cursor.column = state.window.first.column;
    if (state.cursor.row < state.window.last.row)
        ++state.cursor.row;
    else
        deleteRow(state.window.first.row);
}

void print(char32_t character) {
    // Text that is given a place is not meant to wrap: it was laid out on a wider console.
    if (state.cursor.column == usualColumns && state.columns == usualColumns && state.isPlaced &&
        character != ' ' && isWindowWhole())
        setSize(wideColumns, state.rows);
    if (state.cursor.column > state.window.last.column) startLine();
    put(state.cursor, {character, state.attribute});
    ++state.cursor.column;
}

void show(char32_t character) {
    if (!followEscape(character)) write(character);
}

void showOutput(const std::u32string& characters) {
    for (const char32_t character : characters) {
        runtime::keepOutput(utf8::utf32to8(std::u32string(1, character)));
        show(character);
    }
}

void flushPendingBytes() {
    showOutput(state.decoder.flush(state.codePage));
    endLoneEscape();
}

Time takeDrawingTime() {
    flushPendingBytes();
    if (!std::exchange(state.isWrittenTo, false) || state.isHidden || state.letters == state.lettersLastSeen)
        return {};
    state.lettersLastSeen = state.letters;
    return textLap;
}

} // namespace

void open() {
    resize(usualColumns, runtime::CellScreen::usualRows);
    state.lettersLastSeen = state.letters;
    plugIn({.takeDrawingTime = takeDrawingTime});
}

void resize(int columns, int rows) {
    flushPendingBytes();
    columns = std::clamp(columns, smallest.column, largest.column);
    rows = std::clamp(rows, smallest.row, largest.row);
    setSize(columns, rows);
    state.cursor = {std::min(state.cursor.column, columns - 1), std::min(state.cursor.row, rows - 1)};
}

Area extent() {
    return {{}, {state.columns - 1, state.rows - 1}};
}

const Area& window() {
    return state.window;
}

bool isWindowWhole() {
    const auto [first, last] = state.window;
    return first.column + first.row == 0 && last.column == state.columns - 1 && last.row == state.rows - 1;
}

void setWindow(const Area& area) {
    flushPendingBytes();
    if (!find(area.first) || !find(area.last) || area.first.column > area.last.column ||
        area.first.row > area.last.row)
        return;
    state.window = area;
    state.cursor = area.first;
}

Place cursor() {
    flushPendingBytes();
    return state.cursor;
}

void moveCursor(Place place) {
    flushPendingBytes();
    if (place.column < 0 || place.row < 0 || place.column >= largest.column || place.row >= largest.row)
        return;
    const bool isOutside = !find(place);
    if (isOutside) {
        // With room for what is about to be written there.
        const std::array widths{state.columns, usualColumns, wideColumns, largest.column};
        setSize(*std::ranges::find_if(widths, [&](int width) { return place.column < width; }),
                std::max(state.rows, place.row + 1));
    }
    state.cursor = place;
    state.isPlaced = place.column > 0;
    state.frameOfPicture.reset();
    if (isOutside || place.column + place.row == 0) growInsteadOfScrolling();
}

void growInsteadOfScrolling() {
    state.frameOfPicture = stage.frame;
}

Attribute attribute() {
    return state.attribute;
}

void setAttribute(Attribute attribute) {
    flushPendingBytes();
    state.attribute = attribute;
}

CodePage codePage() {
    return state.codePage;
}

void setCodePage(CodePage page) {
    flushPendingBytes();
    state.codePage = page;
}

void writeOutput(std::string_view bytes) {
    for (const char byte : bytes) showOutput(state.decoder.feed(byte, state.codePage));
}

std::string unsettledOutput() {
    return utf8::utf32to8(TextDecoder(state.decoder).flush(state.codePage));
}

void write(std::string_view bytes, CodePage page) {
    TextDecoder decoder;
    for (const char byte : bytes) std::ranges::for_each(decoder.feed(byte, page), show);
    std::ranges::for_each(decoder.flush(page), show);
}

void write(char32_t character) {
    constexpr int tabWidth = 8;
    switch (character) {
    case '\a': ringBell(); break;
    case '\n': startLine(); break;
    case '\r': state.cursor.column = state.window.first.column; break;
    case '\b': state.cursor.column = std::max(state.cursor.column - 1, state.window.first.column); break;
    case '\t':
        do print(' ');
        while (state.cursor.column % tabWidth != 0 && state.cursor.column <= state.window.last.column);
        break;
    default: print(character < 128 ? codePage437[character] : character);
    }
}

Letter letterAt(Place place) {
    flushPendingBytes();
    const Letter* letter = find(place);
    return letter ? *letter : Letter{};
}

void put(Place place, Letter letter) {
    Letter* const held = find(place);
    if (!held) return;
    *held = letter;
    state.isWrittenTo = true;
    noteDrawing();
    if (state.isHidden) return;
    if (stage.screen.develop) showAll();
    showLetter(static_cast<std::size_t>(held - state.letters.data()));
}

Letter letterOf(char byte, Attribute attribute) {
    return {characterOf(byte, state.codePage), attribute};
}

char byteOf(char32_t character) {
    return byteOf(character, state.codePage);
}

void clear() {
    beginPicture();
    flushPendingBytes();
    for (int row = state.window.first.row; row <= state.window.last.row; ++row) blankRow(row);
    if (isWindowWhole()) state.blank = state.attribute;
    moveCursor(state.window.first);
}

void recolor(Attribute attribute) {
    setAttribute(attribute);
    state.blank = attribute;
    for (int index = 0; index < state.columns * state.rows; ++index) {
        const Place place{index % state.columns, index / state.columns};
        put(place, {letterAt(place).character, attribute});
    }
}

void insertRow(int row) {
    for (int lower = state.window.last.row; lower > row; --lower) copyRow(lower - 1, lower);
    blankRow(row);
}

void deleteRow(int row) {
    for (; row < state.window.last.row; ++row) copyRow(row + 1, row);
    blankRow(row);
}

void borrow(const std::function<void()>& use) {
    flushPendingBytes();
    State kept = state;
    use();
    state = std::move(kept);
    if (!state.isHidden) showAll();
}

void setHiddenByGraphics(bool isHidden) {
    state.isHidden = isHidden;
    if (isHidden) stage.screen.text = {};
}

} // namespace cuaderno::classic::console
