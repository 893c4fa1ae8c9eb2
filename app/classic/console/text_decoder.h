// The bytes that a listing prints, as characters: UTF-8 where they are that, and otherwise a code page.
#pragma once

#include <cstdint>
#include <string>

namespace cuaderno::classic::console {

enum class CodePage : std::uint16_t { Dos = 437, Windows = 1252 };

char32_t characterOf(char byte, CodePage page);
/// '?' for a character that the page lacks.
char byteOf(char32_t character, CodePage page);

class TextDecoder {
public:
    /// The characters that this byte settles: none while it may be the start of UTF-8.
    std::u32string feed(char byte, CodePage page);
    /// Gives up waiting for the rest of a sequence.
    std::u32string flush(CodePage page);

private:
    std::string m_pending;
};

} // namespace cuaderno::classic::console
