// The game's own picture, on whole pixels.
#include "runtime/core/sheet.h"
#include "runtime/lowering/lower.h"

#include <map>
#include <utf8.h>

namespace cuaderno::runtime {
namespace {

float snapped(float value) {
    return std::floor(value + 0.5F);
}

Rect snapped(const Rect& rect) {
    return {snapped(rect.x), snapped(rect.y), snapped(rect.width), snapped(rect.height)};
}

class GameLayer {
public:
    explicit GameLayer(Frame& frame) : m_frame(frame) {}

    void addCells(const CellScreen& screen) {
        const float height = screen.columns == 80 ? 2 * glyphSize : glyphSize;
        for (int row = 0; row < CellScreen::rows && screen.columns > 0; ++row) {
            std::string text;
            for (int column = 0; column < screen.columns; ++column) {
                const int index = row * screen.columns + column;
                const Cell& cell = screen.cells.at(static_cast<std::size_t>(index));
                const char32_t character = utf8::internal::is_code_point_valid(cell.character)
                                               ? std::max(cell.character, U' ')
                                               : U'\uFFFD';
                utf8::append(character, text);
                addGlyph(character, cell.color,
                         {static_cast<float>(column) * glyphSize, static_cast<float>(row) * height, glyphSize,
                          height});
            }
            text.erase(text.find_last_not_of(' ') + 1);
            if (!text.empty()) m_frame.texts.push_back(std::move(text));
        }
    }

    void add(const Draw& draw, std::string_view letters) {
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

    void push(Shape shape, const Draw& draw, const Rect& bounds, std::size_t content = 0) {
        m_frame.primitives.push_back(
            {shape, Layer::Game, draw.stroke, draw.color, bounds, static_cast<std::uint32_t>(content)});
    }

    void addPath(const Draw& draw, std::vector<Point> points) {
        push(Shape::Path, draw, draw.bounds, m_frame.paths.size());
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
        if (isVisible && character > ' ' && character != U'\u00A0')
            addImage(glyphFor(character), color, bounds);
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
};

} // namespace

void lowerGame(const Scene& scene, Frame& frame) {
    GameLayer layer(frame);
    layer.add({.kind = Draw::Kind::Rectangle,
               .color = scene.screen.background,
               .bounds = {0, 0, static_cast<float>(frame.width), static_cast<float>(frame.height)}},
              {});
    layer.addCells(scene.screen.text);
    for (const Draw& draw : scene.draws) layer.add(draw, scene.letters);
}

} // namespace cuaderno::runtime
