// One picture of a game, overlays included, as a list of primitives that any painter can draw.
#pragma once

#include "protocol/diagnostic.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

namespace cuaderno {

inline constexpr int framesPerSecond = 60;

enum class Layer : std::uint8_t { Game, Hitboxes, Paths, Timers };
inline constexpr std::array overlayLayers{Layer::Hitboxes, Layer::Paths, Layer::Timers};

/// The overlay's name in commands, JSON and lessons.
constexpr const char* nameOf(Layer layer) {
    constexpr std::array names{"game", "hitboxes", "paths", "timers"};
    return names.at(static_cast<std::size_t>(layer));
}

enum class Shape : std::uint8_t { Rectangle, Ellipse, Path, Image, Label };
enum class Stroke : std::uint8_t { Fill, Solid, Thick, Dashed, Dotted };

/// 0xAARRGGBB.
using Argb = std::uint32_t;

struct Point {
    float x = 0;
    float y = 0;
    bool operator==(const Point&) const = default;
};

/// In game pixels.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
    bool operator==(const Rect&) const = default;
};

struct Primitive {
    Shape shape = Shape::Rectangle;
    Layer layer = Layer::Game;
    Stroke stroke = Stroke::Fill;
    Argb color = 0;
    Rect bounds;
    /// Index into the frame's paths, images or labels, as the shape requires.
    std::uint32_t content = 0;
    /// Index into the frame's origins, for the game's own layer.
    std::uint32_t origin = 0;
    bool operator==(const Primitive&) const = default;
};

struct Image {
    std::uint16_t width = 0;
    std::uint16_t height = 0;
    /// Their colours are already multiplied by their alpha.
    std::vector<Argb> pixels;
    bool operator==(const Image&) const = default;
};

/// The call that drew something.
struct Origin {
    SourceLocation place;
    /// Whether it drew words or numbers, rather than a thing of the game.
    bool isText = false;
    bool operator==(const Origin&) const = default;
};

struct Frame {
    int width = 320;
    int height = 200;
    /// The height of a strip below the screen, where the timers overlay stays clear of the game.
    int footer = 0;
    /// In painting order.
    std::vector<Primitive> primitives;
    std::vector<std::vector<Point>> paths;
    std::vector<Image> images;
    std::vector<std::string> labels;
    std::vector<Origin> origins;
    /// What the picture says: its strings and the cell screen's non-blank rows.
    std::vector<std::string> texts;
    /// How many things each overlay has to show, indexed by Layer.
    std::array<int, 4> counts{};

    int count(Layer layer) const { return counts.at(static_cast<std::size_t>(layer)); }
    bool operator==(const Frame&) const = default;
};

/// Whether a frame from an untrusted process is safe and affordable to paint.
bool isPaintable(const Frame& frame);

/// Equal for frames that look the same in every layer, whichever lines drew them.
std::uint64_t digestOf(const Frame& frame);

/// About how many pixels a painter goes through to draw a shape with these bounds.
inline float paintCost(const Rect& bounds, Stroke stroke, int screenWidth, int screenHeight) {
    const float width = std::abs(bounds.width);
    const float height = std::abs(bounds.height);
    const float outline = 2 * (width + height);
    if (stroke != Stroke::Fill) return outline;
    return outline + std::min(width, static_cast<float>(screenWidth)) *
                         std::min(height, static_cast<float>(screenHeight));
}

} // namespace cuaderno
