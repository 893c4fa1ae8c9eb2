#include "session/live_input.h"

namespace cuaderno {

using Kind = InputEvent::Kind;

void LiveInput::add(const InputEvent& event) {
    if (event.kind == Kind::Move && !m_pending.empty() && m_pending.back().kind == Kind::Move)
        m_pending.pop_back();
    m_pending.push_back(event);
}

void LiveInput::releaseAll(const Recording& recording, int frame) {
    std::bitset<keyCount> held;
    for (const InputEvent& event : recording.events) {
        if (event.frame <= frame && (event.kind == Kind::Press || event.kind == Kind::Release))
            held.set(static_cast<std::size_t>(event.key), event.kind == Kind::Press);
    }
    m_pending.clear();
    for (std::size_t key = 0; key < keyCount; ++key) {
        if (held[key]) m_pending.push_back({.kind = Kind::Release, .key = static_cast<Key>(key)});
    }
}

std::vector<InputEvent> LiveInput::take(int frame) {
    std::vector<InputEvent> events;
    std::bitset<keyCount> pressed;
    for (; !m_pending.empty(); m_pending.pop_front()) {
        InputEvent& event = m_pending.front();
        const auto key = static_cast<std::size_t>(event.key);
        // A click must also land where it was made, not where the pointer went next.
        if (event.kind == Kind::Move && pressed[static_cast<std::size_t>(Key::Mouse)]) break;
        if (event.kind == Kind::Release && pressed[key]) break;
        if (event.kind == Kind::Press) pressed.set(key);
        event.frame = frame;
        events.push_back(std::move(event));
    }
    return events;
}

} // namespace cuaderno
