// The sprite sheet and the font, read from the text art in games/sprites.
#pragma once

#include "protocol/frame.h"

#include <string_view>

namespace cuaderno::runtime {

struct Sprite {
    std::string_view name;
    Image image;
    Point placeInSheet;
    /// The smallest box around its visible pixels.
    Rect art;
};

inline constexpr float spriteSize = 16;
inline constexpr float glyphSize = 8;
inline constexpr float lineHeight = 10;

Rect boxAroundArt(const Image& image);

const std::vector<Sprite>& sprites();

/// One of the sheet's, or one of the program's pictures. Ends the program if there is no such sprite.
const Sprite& spriteNamed(std::string_view name);

/// In white. A character that the font lacks gets the replacement glyph.
const Sprite& glyphFor(char32_t character);

} // namespace cuaderno::runtime
