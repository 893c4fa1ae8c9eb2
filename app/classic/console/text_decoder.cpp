#include "classic/console/text_decoder.h"

#include "protocol/code_page.h"

#include <utf8.h>
#include <utility>

namespace cuaderno::classic::console {
namespace {

/// Windows-1252's letters have their numbers in Unicode.
bool isLatin(char32_t code, CodePage page) {
    return page == CodePage::Windows && code >= 0xA0 && code <= 0xFF;
}

/// Frames such as "═╗" are also valid UTF-8, of letters that no listing in Spanish has.
std::size_t lengthOfSequence(unsigned char lead) {
    if (lead == 0xC2 || lead == 0xC3 || lead == 0xCF) return 2;
    if (lead == 0xE2 || lead == 0xEF) return 3;
    return lead == 0xF0 ? 4 : 1;
}

} // namespace

char32_t characterOf(char byte, CodePage page) {
    const auto code = static_cast<unsigned char>(byte);
    return isLatin(code, page) ? code : codePage437[code];
}

char byteOf(char32_t character, CodePage page) {
    if (isLatin(character, page)) return static_cast<char>(character);
    return static_cast<char>(byteInCodePage437(character).value_or('?'));
}

std::u32string TextDecoder::feed(char byte, CodePage page) {
    constexpr unsigned char firstLead = 0xC0;
    const auto code = static_cast<unsigned char>(byte);
    std::u32string settled = code < 0x80 || code >= firstLead ? flush(page) : U"";
    if (code < 0x80) return settled + char32_t{code};
    m_pending += byte;
    if (m_pending.size() < lengthOfSequence(static_cast<unsigned char>(m_pending.front()))) return settled;
    return settled + (utf8::is_valid(m_pending) ? utf8::utf8to32(std::exchange(m_pending, {})) : flush(page));
}

std::u32string TextDecoder::flush(CodePage page) {
    std::u32string characters;
    for (const char byte : m_pending) characters += characterOf(byte, page);
    m_pending.clear();
    return characters;
}

} // namespace cuaderno::classic::console
