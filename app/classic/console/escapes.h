// The ANSI escape sequences that move the cursor, erase and choose colours.
#pragma once

namespace cuaderno::classic::console {

/// Takes each character that is written. False for one that is no part of a sequence.
bool followEscape(char32_t character);
/// An escape that no "[" has followed is drawn, as the arrow that it is in code page 437.
void endLoneEscape();

} // namespace cuaderno::classic::console
