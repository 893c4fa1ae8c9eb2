// The PC's text screen, on the runtime's cells. Columns and rows count from 0.
#pragma once

#include "classic/console/text_decoder.h"

#include <cstdint>
#include <functional>
#include <string_view>

namespace cuaderno::classic::console {

/// The foreground's colour in its low four bits, and the background's in the high ones.
using Attribute = std::uint8_t;
inline constexpr Attribute normal = 7;

struct Place {
    int column = 0;
    int row = 0;
};

struct Letter {
    char32_t character = ' ';
    Attribute attribute = normal;
    bool operator==(const Letter&) const = default;
};

/// Both corners are inside it.
struct Area {
    Place first;
    Place last;
};

/// Blank, with 80 columns and 25 rows.
void open();
/// What fits stays where it was.
void resize(int columns, int rows);
/// The whole screen.
Area extent();

/// Text wraps and scrolls inside this area.
const Area& window();
bool isWindowWhole();
void setWindow(const Area& area);

/// On the screen, not in the window.
Place cursor();
/// The screen grows to hold the place, as a Windows console is larger than it looks.
void moveCursor(Place place);
/// Until the cursor is moved again, or the frame ends.
void growInsteadOfScrolling();

Attribute attribute();
void setAttribute(Attribute attribute);

/// For the bytes that are not UTF-8.
CodePage codePage();
void setCodePage(CodePage page);

/// The program's standard output: drawn at the cursor, and kept as text for the console panel.
void writeOutput(std::string_view bytes);
/// The last bytes of that, while they may yet turn out to be UTF-8, as they read if no more come.
std::string unsettledOutput();

/// Only drawn, at the cursor.
void write(std::string_view bytes, CodePage page);
void write(char32_t character);

/// Off the screen there are only blanks, and nothing can be put.
Letter letterAt(Place place);
void put(Place place, Letter letter);
/// A letter as the screen's memory held it.
Letter letterOf(char byte, Attribute attribute);
char byteOf(char32_t character);

/// Blanks the window, and sends the cursor to its corner.
void clear();
/// Everything on the screen, and what is written next.
void recolor(Attribute attribute);
/// Moves the window's rows from `row` on one down, or one up.
void insertRow(int row);
void deleteRow(int row);

/// Afterwards the screen is as it was.
void borrow(const std::function<void()>& use);

/// A graphics mode hides the text. Once it ends, the next thing written brings the text back.
void setHiddenByGraphics(bool isHidden);

} // namespace cuaderno::classic::console
