#include "classic/console/console_input.h"

#include "classic/console/console.h"
#include "runtime/core/controls.h"
#include "runtime/core/text.h"

#include <deque>
#include <stdio_ext.h>
#include <utf8.h>
#include <utility>

namespace cuaderno::classic::console {
namespace {

using runtime::controls;

std::deque<Keystroke>& strokes = *new std::deque<Keystroke>;
/// The second code of a key, or one that was put back.
std::optional<int> nextCode;
int arrowPrefix = 0;
Attention attention = Attention::None;

/// With a cursor to show where it will go.
Keystroke awaitTyping() {
    const Place place = cursor();
    const Letter covered = letterAt(place);
    put(place, {'_', attribute()});
    const Keystroke stroke = awaitStroke();
    put(place, covered);
    return stroke;
}

void eraseLastCharacter(std::string& line) {
    runtime::dropLastCharacter(line);
    Place place = cursor();
    if (place.column == window().first.column) place = {window().last.column + 1, place.row - 1};
    --place.column;
    moveCursor(place);
    put(place, {' ', attribute()});
}

void editLine(std::string& line) {
    while (!line.ends_with('\n')) {
        const Keystroke stroke = awaitTyping();
        const char32_t character = stroke.character == '\r' ? U'\n' : stroke.character;
        if (character == '\b' && !line.empty()) eraseLastCharacter(line);
        if (character < ' ' && character != '\n' && character != '\t') continue;
        utf8::append(character, line);
        write(character);
    }
}

} // namespace

void queueKey(const Keystroke& stroke) {
    constexpr std::size_t mostUnread = 65'536;
    if (stroke.kind == Keystroke::Kind::Release || strokes.size() == mostUnread) return;
    if (stroke.character == 0 && (!stroke.key || codesOf(*stroke.key).bios == 0)) return;
    // Repeats that piled up would go on moving the player after the key is let go.
    if (stroke.kind == Keystroke::Kind::Repeat && (!strokes.empty() || controls.isWaitingForLine)) return;
    strokes.push_back(stroke);
}

void dropKeys() {
    strokes.clear();
    nextCode.reset();
}

Attention attentionToKeys() {
    return attention;
}

std::optional<Keystroke> peekStroke() {
    attention = Attention::Polling;
    poll(50us);
    return strokes.empty() ? std::nullopt : std::optional(strokes.front());
}

Keystroke awaitStroke() {
    const Attention before = std::exchange(attention, Attention::Waiting);
    while (strokes.empty()) pauseUntilNextFrame();
    attention = before;
    const Keystroke stroke = strokes.front();
    strokes.pop_front();
    return stroke;
}

bool hasKey() {
    return peekStroke() || nextCode;
}

int readKey() {
    if (const auto code = std::exchange(nextCode, std::nullopt)) return *code;
    const Keystroke stroke = awaitStroke();
    if (stroke.character >= 128) return static_cast<unsigned char>(byteOf(stroke.character));
    if (stroke.character != 0 || !stroke.key) return static_cast<int>(stroke.character);
    nextCode = codesOf(*stroke.key).bios;
    return *stroke.key >= Key::F1 ? 0 : arrowPrefix;
}

void setArrowPrefix(int code) {
    arrowPrefix = code;
}

void unreadKey(int code) {
    nextCode = code;
}

std::size_t readLine(char* bytes, std::size_t size) {
    controls.isWaitingForLine = true;
    editLine(controls.typed);
    controls.isWaitingForLine = false;
    const std::size_t taken = controls.typed.copy(bytes, size);
    controls.typed.erase(0, taken);
    return taken;
}

void dropLine() {
    __fpurge(stdin);
    controls.typed.clear();
}

} // namespace cuaderno::classic::console
