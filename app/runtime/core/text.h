// UTF-8 that a program has given us, and so may be invalid.
#pragma once

#include <string>

namespace cuaderno::runtime {

/// Invalid bytes become replacement characters.
std::u32string charactersOf(std::string_view utf8Text);

/// Whether Unicode has room for it: no surrogate, and nothing past the last plane.
constexpr bool isCharacter(char32_t code) {
    return code < 0xD800 || (code >= 0xE000 && code < 0x110000);
}

/// The text must be valid, and not empty.
void dropLastCharacter(std::string& text);

} // namespace cuaderno::runtime
