#include "classic/allegro/picture.h"

#include "classic/allegro/drivers.h"
#include "classic/allegro/library.h"
#include "classic/allegro/marks.h"
#include "classic/console/console.h"
#include "runtime/core/sheet.h"
#include "runtime/core/stage.h"
#include "runtime/core/text.h"

#include <utf8.h>

namespace cuaderno::classic::allegro {

Monitor monitor;

namespace {

using runtime::Draw;
using runtime::stage;

struct Sight {
    Image image;
    std::vector<marks::Mark> marks;
};

/// Never destroyed: the last frame is lowered after the statics have gone.
Sight& lastSight = *new Sight;
std::string& banner = *new std::string;
int lastFrameOfBanner = 0;

constexpr Argb opaque(int red, int green, int blue) {
    return 0xFF000000 | static_cast<Argb>(red << 16 | green << 8 | blue);
}

/// Allegro's own conversion has caches, and looking at a run must not change it.
Image imageOf(auto colorAt) {
    Image image{static_cast<std::uint16_t>(monitor.width), static_cast<std::uint16_t>(monitor.height), {}};
    image.pixels.resize(std::size_t{image.width} * image.height);
    Argb* pixel = image.pixels.data();
    for (int y = monitor.top; y < monitor.top + monitor.height; ++y) {
        const unsigned char* row = monitor.page->line[y];
        for (int x = monitor.left; x < monitor.left + monitor.width; ++x)
            *pixel++ = colorAt(row, std::ptrdiff_t{x});
    }
    return image;
}

Image imageInSight() {
    const auto word = [](const unsigned char* row, std::ptrdiff_t x) {
        return row[2 * x] | row[2 * x + 1] << 8;
    };
    const int bytes = BYTES_PER_PIXEL(monitor.depth);
    switch (monitor.depth) {
    case 8: return imageOf([](auto row, auto x) { return monitor.palette[row[x]]; });
    case 15:
        return imageOf([&](auto row, auto x) {
            const int color = word(row, x);
            return opaque(getr15(color), getg15(color), getb15(color));
        });
    case 16:
        return imageOf([&](auto row, auto x) {
            const int color = word(row, x);
            return opaque(getr16(color), getg16(color), getb16(color));
        });
    default:
        return imageOf([bytes](auto row, auto x) {
            return opaque(row[bytes * x + 2], row[bytes * x + 1], row[bytes * x]);
        });
    }
}

Sight look() {
    const Rect area{static_cast<float>(monitor.left), static_cast<float>(monitor.top),
                    static_cast<float>(monitor.width), static_cast<float>(monitor.height)};
    Sight sight{imageInSight(), marks::within(monitor.page, area)};
    for (marks::Mark& mark : sight.marks) {
        mark.area.x -= area.x;
        mark.area.y -= area.y;
    }
    return sight;
}

/// With no colour, it is among the frame's texts but paints nothing.
void addText(runtime::Scene& scene, std::string_view text, Point corner, Argb color) {
    scene.draws.push_back({.kind = Draw::Kind::Text,
                           .color = color,
                           .bounds = {corner.x, corner.y, 0, 0},
                           .textStart = static_cast<std::uint32_t>(scene.letters.size()),
                           .textSize = static_cast<std::uint32_t>(text.size())});
    scene.letters += text;
}

void addBanner(runtime::Scene& scene) {
    constexpr float margin = 8;
    const auto width = static_cast<float>(scene.screen.width);
    const auto room =
        std::max<std::size_t>(static_cast<std::size_t>((width - 2 * margin) / runtime::glyphSize), 1);
    std::vector<std::u32string> lines;
    const std::u32string characters = runtime::charactersOf(banner);
    for (std::u32string_view rest = characters; !rest.empty();) {
        const std::size_t space = rest.size() > room ? rest.rfind(' ', room) : rest.size();
        const std::size_t length = std::min(rest.find('\n'), space == 0 || space > room ? room : space);
        lines.emplace_back(rest.substr(0, length));
        rest.remove_prefix(
            std::min(rest.size(), length + std::size_t{length < rest.size() && rest[length] <= ' '}));
    }
    const float height = static_cast<float>(lines.size()) * runtime::lineHeight + 2 * margin;
    float y = (static_cast<float>(scene.screen.height) - height) / 2;
    scene.draws.push_back({.color = 0xFF161B33, .bounds = {0, y, width, height}});
    for (const std::u32string& line : lines) {
        addText(scene, utf8::utf32to8(line), {margin, y + margin}, 0xFFFFFFFF);
        y += runtime::lineHeight;
    }
}

void develop(runtime::Scene& scene, runtime::Sprite& picture) {
    Sight sight = monitor.page ? look() : lastSight;
    picture.image = std::move(sight.image);
    scene.screen.width = picture.image.width;
    scene.screen.height = picture.image.height;
    scene.draws.push_back(
        {.kind = Draw::Kind::Sprite,
         .bounds = {0, 0, static_cast<float>(scene.screen.width), static_cast<float>(scene.screen.height)},
         .sprite = &picture});
    for (const marks::Mark& mark : sight.marks) {
        if (mark.text.empty())
            scene.hitboxes.push_back({.bounds = mark.area});
        else
            addText(scene, mark.text, {mark.area.x, mark.area.y}, 0);
    }
    scene.timers = timersOfProgram();
    if (!banner.empty() && scene.frame <= lastFrameOfBanner) addBanner(scene);
}

} // namespace

void switchMonitorOn() {
    console::setHiddenByGraphics(true);
    stage.screen.develop = develop;
}

void switchMonitorOff() {
    lastSight = look();
    monitor.page = nullptr;
    console::setHiddenByGraphics(false);
}

void showBanner(std::string_view text) {
    banner = text.substr(0, 500);
    lastFrameOfBanner = stage.frame + 3 * framesPerSecond;
}

} // namespace cuaderno::classic::allegro
