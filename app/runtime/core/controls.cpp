#include "runtime/core/controls.h"

#include "runtime/core/settings.h"
#include "runtime/core/stage.h"
#include "runtime/core/text.h"

#include <juego.h>

#include <utility>

namespace cuaderno::runtime {

static_assert(static_cast<int>(Tecla::Raton) == static_cast<int>(Key::Mouse) &&
              static_cast<int>(Tecla::N9) + 1 == static_cast<int>(Key::Tab));

Controls controls;

namespace {

void editLine(std::string& typed, const InputEvent& event) {
    if (event.kind == InputEvent::Kind::Type) typed += event.text;
    if (event.kind != InputEvent::Kind::Press) return;
    if (event.key == Key::Enter) typed += '\n';
    if (event.key == Key::Backspace && !typed.empty() && !typed.ends_with('\n')) dropLastCharacter(typed);
}

bool isSet(const std::bitset<keyCount>& keys, Tecla key) {
    const auto index = static_cast<std::size_t>(key);
    if (index >= keyCount) return false;
    controls.used[index] = true;
    return keys[index];
}

} // namespace

void Controls::apply(const InputEvent& event) {
    const auto key = static_cast<std::size_t>(event.key);
    switch (event.kind) {
    case InputEvent::Kind::Press:
        if (!held.test(key)) unseenPresses.set(key);
        held.set(key);
        break;
    case InputEvent::Kind::Release: held.reset(key); break;
    case InputEvent::Kind::Move: pointer = {event.x, event.y}; break;
    case InputEvent::Kind::Type: break;
    case InputEvent::Kind::Set: chooseSetting(event.text, event.x); break;
    }
    if (listener)
        listener(event);
    else
        editLine(typed, event);
}

std::size_t Controls::readLine(char* bytes, std::size_t size) {
    isWaitingForLine = true;
    while (typed.find('\n') == std::string::npos) idleOneFrame();
    isWaitingForLine = false;
    const std::size_t taken = typed.copy(bytes, std::min(size, typed.find('\n') + 1));
    typed.erase(0, taken);
    return taken;
}

void Controls::revealPresses() {
    justPressed = std::exchange(unseenPresses, {});
}

} // namespace cuaderno::runtime

using namespace cuaderno::runtime;

bool pulsada(Tecla tecla) {
    return isSet(controls.held, tecla);
}

bool recienPulsada(Tecla tecla) {
    return isSet(controls.justPressed, tecla);
}

Punto posicionRaton() {
    return {controls.pointer.x, controls.pointer.y};
}
