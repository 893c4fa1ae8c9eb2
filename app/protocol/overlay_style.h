// How the overlays look. The runtime draws with these, and the legend shows the same.
#pragma once

#include "protocol/frame.h"

namespace cuaderno::overlay {

struct Style {
    Argb color;
    Stroke stroke;
};

// Within an overlay, each meaning has its own stroke as well as its own colour.
inline constexpr Style untested{0xFFD5DAE8, Stroke::Dotted};
inline constexpr Style miss{0xFFFF8FD8, Stroke::Dashed};
inline constexpr Style hit{0xFFFF4D4D, Stroke::Thick};
inline constexpr Style curve{0xFFFFC83D, Stroke::Solid};
inline constexpr Style course{0xFFFFC83D, Stroke::Dashed};
inline constexpr Style past{0xFFFFC83D, Stroke::Fill};
inline constexpr Style future{0xFFFFF3C9, Stroke::Solid};
inline constexpr Style ghost{0xFFB9C4E0, Stroke::Fill};
inline constexpr Style ghostCurve{0xFFD5DAE8, Stroke::Dotted};
inline constexpr Style timer{0xFF67E8F9, Stroke::Fill};
inline constexpr Style firedTimer{0xFFFFFFFF, Stroke::Fill};

/// The dark ground behind labels and lines, which keeps them readable over any game.
inline constexpr Argb backing = 0xC80B0E1A;

/// A label is set in a monospaced font whose size is this share of the label's height...
inline constexpr float labelFontSize = 0.78F;
/// ...and whose characters advance this share of it.
inline constexpr float labelAdvance = 0.6F * labelFontSize;

} // namespace cuaderno::overlay
