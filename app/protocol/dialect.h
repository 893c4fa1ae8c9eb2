// Which kind of program a source is, which decides how it is compiled and what runs it.
#pragma once

#include "protocol/messages.h"

namespace cuaderno {

enum class Dialect : std::uint8_t {
    Juego,
    /// A listing that does not include juego.h: Allegro 4, conio, or the standard library alone.
    ClassicCpp,
    ClassicC,
};

/// Whether a line starts with an #include of `header`, which comes with its brackets or quotes.
bool includes(std::string_view source, std::string_view header);

/// The first source is the one that is compiled.
Dialect dialectOf(const std::vector<File>& sources);

/// File names as DOS and Windows compare them: in either case, and with either slash.
std::string foldedName(std::string_view name);

// A classic program's time passes as it works. The compiler has it call these.
inline constexpr auto loopTurnsSymbol = "cuaderno_loop_turns";
inline constexpr auto volatileReadSymbol = "cuaderno_volatile_read";

/// An arrow key is 0 and a code on DOS, but 224 and that code on Windows. The compiler defines this in a
/// program that compares something with 224.
inline constexpr auto expects224Symbol = "cuaderno_expects_224";

} // namespace cuaderno
