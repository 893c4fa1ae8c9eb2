#include "protocol/input.h"

#include <array>

namespace cuaderno {

std::string nameOf(Key key) {
    static constexpr std::array named{"left",  "right",  "up",        "down", "space",
                                      "enter", "escape", "backspace", "mouse"};
    static constexpr std::string_view characters = "abcdefghijklmnopqrstuvwxyz0123456789";
    static_assert(named.size() + characters.size() == keyCount);

    const auto index = static_cast<std::size_t>(key);
    return index < named.size() ? named.at(index) : std::string(characters.substr(index - named.size(), 1));
}

std::optional<Key> keyNamed(std::string_view name) {
    for (std::size_t index = 0; index < keyCount; ++index) {
        if (const auto key = static_cast<Key>(index); nameOf(key) == name) return key;
    }
    return std::nullopt;
}

} // namespace cuaderno
