#include "classic/keyboard.h"

#include "classic/allegro/library.h"
#include "runtime/core/controls.h"
#include "runtime/core/text.h"
#include "runtime/core/virtual_clock.h"

#include <utility>

namespace cuaderno::classic {
namespace {

using Kind = InputEvent::Kind;

std::vector<InputEvent>& undelivered = *new std::vector<InputEvent>;
void (*keyReader)(const Keystroke&) = nullptr;
void (*pointerReader)(const InputEvent&) = nullptr;

struct {
    Time delay = 250ms;
    Time interval = 33ms;
    std::optional<Keystroke> stroke;
    Time due{};
} repeating;

void press(Key key, char32_t character) {
    keyReader({Keystroke::Kind::Press, key, character});
    if (key == Key::Shift || key == Key::Control || key == Key::Alt) return;
    // These two would skip the screens that follow.
    const bool repeats = key != Key::Enter && key != Key::Escape && repeating.delay > 0ns;
    repeating.stroke =
        repeats ? std::optional(Keystroke{Keystroke::Kind::Repeat, key, character}) : std::nullopt;
    repeating.due = runtime::sinceStart() + repeating.delay;
}

void release(Key key) {
    if (repeating.stroke && repeating.stroke->key == key) repeating.stroke.reset();
    keyReader({Keystroke::Kind::Release, key, 0});
}

char32_t characterOf(Key key) {
    const char32_t plain = codesOf(key).character;
    const bool isCapital =
        plain >= 'a' && plain <= 'z' && runtime::controls.held[static_cast<std::size_t>(Key::Shift)];
    return isCapital ? plain - 'a' + 'A' : plain;
}

/// The window records a letter as its text and then as its key. They are one stroke.
bool areOneStroke(const InputEvent& typed, const InputEvent& next) {
    return next.kind == Kind::Press && next.frame == typed.frame && typed.text.size() == 1 &&
           static_cast<char32_t>(std::tolower(static_cast<unsigned char>(typed.text[0]))) ==
               codesOf(next.key).character;
}

void deliver(const InputEvent& event) {
    const bool isOfPointer =
        event.kind == Kind::Move || event.key == Key::Mouse || event.key == Key::RightMouse;
    if (isOfPointer) {
        if (pointerReader) pointerReader(event);
    } else if (event.kind == Kind::Press) {
        press(event.key, characterOf(event.key));
    } else if (event.kind == Kind::Release) {
        release(event.key);
    } else if (event.kind == Kind::Type) {
        for (const char32_t character : runtime::charactersOf(event.text))
            keyReader({Keystroke::Kind::Press, std::nullopt, character == '\n' ? U'\r' : character});
    }
}

} // namespace

KeyCodes codesOf(Key key) {
    // In the order of Key.
    static constexpr std::array<KeyCodes, 9> first{{{0, 75, 37, KEY_LEFT},
                                                    {0, 77, 39, KEY_RIGHT},
                                                    {0, 72, 38, KEY_UP},
                                                    {0, 80, 40, KEY_DOWN},
                                                    {' ', 0, 32, KEY_SPACE},
                                                    {'\r', 0, 13, KEY_ENTER},
                                                    {27, 0, 27, KEY_ESC},
                                                    {'\b', 0, 8, KEY_BACKSPACE},
                                                    {0, 0, 1, 0}}};
    static constexpr std::array<KeyCodes, 11> later{{{'\t', 0, 9, KEY_TAB},
                                                     {0, 0, 16, KEY_LSHIFT},
                                                     {0, 0, 17, KEY_LCONTROL},
                                                     {0, 0, 18, KEY_ALT},
                                                     {0, 71, 36, KEY_HOME},
                                                     {0, 79, 35, KEY_END},
                                                     {0, 73, 33, KEY_PGUP},
                                                     {0, 81, 34, KEY_PGDN},
                                                     {0, 82, 45, KEY_INSERT},
                                                     {0, 83, 46, KEY_DEL},
                                                     {0, 0, 2, 0}}};

    const auto since = [key](Key start) { return static_cast<int>(key) - static_cast<int>(start); };
    if (key < Key::A) return first.at(static_cast<std::size_t>(key));
    if (const int letter = since(Key::A); key < Key::Digit0)
        return {static_cast<char32_t>('a' + letter), 0, 'A' + letter, KEY_A + letter};
    if (const int digit = since(Key::Digit0); key < Key::Tab)
        return {static_cast<char32_t>('0' + digit), 0, '0' + digit, KEY_0 + digit};
    if (key < Key::F1) return later.at(static_cast<std::size_t>(since(Key::Tab)));
    const int function = since(Key::F1);
    return {0, (function < 10 ? 59 : 123) + function, 112 + function, KEY_F1 + function};
}

void sendKeysTo(void (*onKey)(const Keystroke&)) {
    keyReader = onKey;
}

void sendPointerTo(void (*onPointer)(const InputEvent&)) {
    pointerReader = onPointer;
}

void setRepeatRate(Time delay, Time interval) {
    repeating.delay = delay;
    repeating.interval = std::max<Time>(interval, 1ms);
}

void noteInput(const InputEvent& event) {
    undelivered.push_back(event);
}

void deliverInput() {
    if (repeating.stroke && repeating.due <= runtime::sinceStart()) {
        repeating.due = std::max(repeating.due + repeating.interval, runtime::sinceStart());
        keyReader(*repeating.stroke);
    }
    const std::vector<InputEvent> events = std::exchange(undelivered, {});
    for (std::size_t index = 0; index < events.size(); ++index) {
        const InputEvent& event = events[index];
        if (event.kind == Kind::Type && index + 1 < events.size() && areOneStroke(event, events[index + 1]))
            press(events[++index].key, static_cast<char32_t>(event.text[0]));
        else
            deliver(event);
    }
}

} // namespace cuaderno::classic
