#include "runtime/core/text.h"

#include <utf8.h>

namespace cuaderno::runtime {

std::u32string charactersOf(std::string_view utf8Text) {
    if (utf8::is_valid(utf8Text)) {
        std::u32string characters(utf8Text.size(), 0);
        characters.erase(utf8::unchecked::utf8to32(utf8Text.begin(), utf8Text.end(), characters.begin()),
                         characters.end());
        return characters;
    }
    // The space keeps a cut-off last character from being an exception rather than a replacement.
    std::u32string characters = utf8::utf8to32(utf8::replace_invalid(std::string(utf8Text) + ' '));
    characters.pop_back();
    return characters;
}

void dropLastCharacter(std::string& text) {
    auto last = text.end();
    utf8::unchecked::prior(last);
    text.erase(last, text.end());
}

} // namespace cuaderno::runtime
