// The game's own picture, on whole pixels.
#include "runtime/core/host.h"
#include "runtime/core/sheet.h"
#include "runtime/core/text.h"
#include "runtime/lowering/lower.h"

#include <map>
#include <numbers>
#include <utf8.h>

namespace cuaderno::runtime {
namespace {

float snapped(float value) {
    return std::floor(value + 0.5F);
}

Rect snapped(const Rect& rect) {
    return {snapped(rect.x), snapped(rect.y), snapped(rect.width), snapped(rect.height)};
}

Sprite spriteOf(const CustomGlyph& glyph) {
    Sprite sprite{{}, {8, 8, {}}, {}, {}};
    for (const unsigned row : glyph.rows) {
        for (unsigned bit = 0x80; bit != 0; bit >>= 1U)
            sprite.image.pixels.push_back((row & bit) != 0 ? 0xFFFFFFFF : 0);
    }
    return sprite;
}

bool isLetterOrDigit(char32_t character) {
    return character < 128 ? std::isalnum(static_cast<int>(character)) != 0
                           : character >= U'À' && character <= U'ÿ';
}

class GameLayer {
public:
    GameLayer(Frame& frame, const std::vector<CustomGlyph>& glyphs) : m_frame(frame) {
        for (const CustomGlyph& glyph : glyphs) m_customGlyphs[glyph.character] = spriteOf(glyph);
    }

    void addCells(const CellScreen& screen) {
        const auto height = static_cast<float>(screen.cellHeight());
        addBackgrounds(screen);
        for (int row = 0; row < screen.rows(); ++row) {
            std::string text;
            for (int column = 0; column < screen.columns; ++column) {
                const int index = row * screen.columns + column;
                const Cell& cell = screen.cells.at(static_cast<std::size_t>(index));
                const char32_t character =
                    isCharacter(cell.character) ? std::max(cell.character, U' ') : U'\uFFFD';
                utf8::append(character, text);
                if (character != ' ')
                    setOrigin(cell.site, isLetterOrDigit(character) && !m_customGlyphs.contains(character));
                addGlyph(character, cell.color,
                         {static_cast<float>(column) * glyphSize, static_cast<float>(row) * height, glyphSize,
                          height});
            }
            text.erase(text.find_last_not_of(' ') + 1);
            if (!text.empty()) m_frame.texts.push_back(std::move(text));
        }
    }

    void add(const Draw& draw, std::string_view letters) {
        setOrigin(draw.site, draw.kind == Draw::Kind::Text);
        const Rect bounds = snapped(draw.bounds);
        const Point start{bounds.x, bounds.y};
        const Point end{snapped(draw.bounds.x + draw.bounds.width),
                        snapped(draw.bounds.y + draw.bounds.height)};
        switch (draw.kind) {
        case Draw::Kind::Rectangle:
            if (bounds.width > 0 && bounds.height > 0) push(Shape::Rectangle, draw, bounds);
            break;
        case Draw::Kind::Ellipse: push(Shape::Ellipse, draw, bounds); break;
        case Draw::Kind::Line: addPath(draw, {start, end}); break;
        case Draw::Kind::Triangle:
            addPath(draw, {start, end, {snapped(draw.apex.x), snapped(draw.apex.y)}});
            break;
        case Draw::Kind::Sprite: addImage(*draw.sprite, untinted, bounds); break;
        case Draw::Kind::Text:
            addText(letters.substr(draw.textStart, draw.textSize), draw.color, start);
            break;
        }
    }

private:
    static constexpr Argb untinted = 0xFFFFFFFF;

    /// One rectangle for each run of a colour in a row.
    void addBackgrounds(const CellScreen& screen) {
        const auto height = static_cast<float>(screen.cellHeight());
        for (int index = 0; const Argb color : screen.backgrounds) {
            const auto [row, column] = std::div(index++, screen.columns);
            if (column > 0 && m_frame.primitives.back().color == color)
                m_frame.primitives.back().bounds.width += glyphSize;
            else
                push(Shape::Rectangle, {.color = color},
                     {static_cast<float>(column) * glyphSize, static_cast<float>(row) * height, glyphSize,
                      height});
        }
    }

    void setOrigin(const void* site, bool isText) {
        const auto [entry, isNew] = m_origins.try_emplace({site, isText}, m_frame.origins.size());
        if (isNew) m_frame.origins.push_back({host::locate(site), isText});
        m_origin = entry->second;
    }

    void push(Shape shape, const Draw& draw, const Rect& bounds, std::size_t content = 0) {
        m_frame.primitives.push_back({shape, Layer::Game, draw.stroke, draw.color, bounds,
                                      static_cast<std::uint32_t>(content), m_origin});
    }

    void addPath(const Draw& draw, std::vector<Point> points) {
        const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
        const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
        push(Shape::Path, draw, {left.x, top.y, right.x - left.x, bottom.y - top.y}, m_frame.paths.size());
        m_frame.paths.push_back(std::move(points));
    }

    void addImage(const Sprite& sprite, Argb tint, const Rect& bounds) {
        const auto [entry, isNew] = m_images.try_emplace({&sprite, tint}, m_frame.images.size());
        if (isNew) {
            for (Argb& pixel : m_frame.images.emplace_back(sprite.image).pixels) pixel &= tint;
        }
        push(Shape::Image, {}, bounds, entry->second);
    }

    void addGlyph(char32_t character, Argb color, const Rect& bounds) {
        const bool isVisible = bounds.x < static_cast<float>(m_frame.width) && bounds.x + bounds.width > 0 &&
                               bounds.y < static_cast<float>(m_frame.height) && bounds.y + bounds.height > 0;
        if (!isVisible || color == 0 || character <= ' ' || character == U'\u00A0') return;
        const auto custom = m_customGlyphs.find(character);
        addImage(custom != m_customGlyphs.end() ? custom->second : glyphFor(character), color, bounds);
    }

    void addText(std::string_view text, Argb color, Point start) {
        const std::u32string characters = charactersOf(text);
        m_frame.texts.push_back(utf8::utf32to8(characters));
        Point pen = start;
        for (const char32_t character : characters) {
            addGlyph(character, color, {pen.x, pen.y, glyphSize, glyphSize});
            pen = character == '\n' ? Point{start.x, pen.y + lineHeight} : Point{pen.x + glyphSize, pen.y};
        }
    }

    Frame& m_frame;
    std::map<std::pair<const Sprite*, Argb>, std::size_t> m_images;
    std::map<char32_t, Sprite> m_customGlyphs;
    std::map<std::pair<const void*, bool>, std::uint32_t> m_origins;
    std::uint32_t m_origin = 0;
};

/// With one buffer, the monitor looks at its own pace, and catches each picture at a different stage.
std::span<const Draw> drawsInSight(const Scene& scene) {
    if (scene.screen.isDoubleBuffered) return scene.draws;
    const double stage = 0.3 + 0.9 * std::fmod(scene.frame * std::numbers::phi, 1.0);
    return std::span(scene.draws)
        .first(static_cast<std::size_t>(std::min(stage, 1.0) * static_cast<double>(scene.draws.size())));
}

} // namespace

void lowerGame(const Scene& scene, Frame& frame) {
    frame.primitives.reserve(scene.drawCount + 1);
    GameLayer layer(frame, scene.screen.glyphs);
    layer.add({.kind = Draw::Kind::Rectangle,
               .color = scene.screen.background,
               .bounds = {0, 0, static_cast<float>(frame.width), static_cast<float>(frame.height)},
               .site = scene.screen.backgroundSite},
              {});
    layer.addCells(scene.screen.text);
    for (const Draw& draw : drawsInSight(scene)) layer.add(draw, scene.letters);
}

} // namespace cuaderno::runtime
