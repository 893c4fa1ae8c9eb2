#include "runtime/lowering/overlay_pen.h"

#include "runtime/core/text.h"

#include <cstdio>

namespace cuaderno::runtime {

OverlayPen::OverlayPen(Frame& frame, Layer layer)
    : m_frame(frame), m_layer(layer), m_unit(static_cast<float>(frame.width) / 320) {}

Rect OverlayPen::screen() const {
    return {0, 0, static_cast<float>(m_frame.width), static_cast<float>(m_frame.height)};
}

void OverlayPen::setCount(std::size_t count) {
    m_frame.counts.at(static_cast<std::size_t>(m_layer)) = static_cast<int>(count);
}

void OverlayPen::shape(Shape shape, overlay::Style style, const Rect& bounds) {
    m_frame.primitives.push_back({shape, m_layer, style.stroke, style.color, bounds, 0});
}

void OverlayPen::path(overlay::Style style, std::vector<Point> points) {
    shape(Shape::Path, style, {});
    m_frame.primitives.back().content = static_cast<std::uint32_t>(m_frame.paths.size());
    m_frame.paths.push_back(std::move(points));
}

void OverlayPen::dot(overlay::Style style, Point centre, float radius) {
    radius *= m_unit;
    shape(Shape::Ellipse, style, {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius});
}

void OverlayPen::text(Argb color, Point corner, const std::string& words) {
    shape(Shape::Label, {color, Stroke::Fill}, {corner.x, corner.y, widthOf(words), labelHeight()});
    m_frame.primitives.back().content = static_cast<std::uint32_t>(m_frame.labels.size());
    m_frame.labels.push_back(words);
}

void OverlayPen::tag(Argb color, Point anchor, const std::string& words) {
    const float padding = 2 * m_unit;
    const float width = widthOf(words) + 2 * padding;
    const float x = std::max(0.0F, std::min(anchor.x - width / 2, screen().width - width));
    const float y = std::max(0.0F, std::min(anchor.y, screen().height - labelHeight()));
    const Rect ground = clearOfTags({x, y, width, labelHeight()});
    m_tags.push_back(ground);
    shape(Shape::Rectangle, {overlay::backing, Stroke::Fill}, ground);
    text(color, {x + padding, ground.y}, words);
}

Rect OverlayPen::clearOfTags(const Rect& wanted) const {
    for (const float lines : {0.0F, 1.0F, -1.0F, 2.0F, -2.0F, 3.0F, -3.0F, 4.0F, -4.0F}) {
        const Rect moved{wanted.x, wanted.y + lines * wanted.height, wanted.width, wanted.height};
        const bool coversOne = std::ranges::any_of(m_tags, [&](const Rect& tag) {
            return std::abs(tag.y - moved.y) < moved.height - m_unit && tag.x < moved.x + moved.width &&
                   moved.x < tag.x + tag.width;
        });
        if (!coversOne && moved.y >= 0 && moved.y + moved.height <= screen().height) return moved;
    }
    return wanted;
}

float OverlayPen::widthOf(const std::string& words) const {
    return static_cast<float>(charactersOf(words).size()) * labelHeight() * overlay::labelAdvance;
}

std::string numberText(double value, int digits) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.*g", digits, value + 0.0);
    return text.data();
}

} // namespace cuaderno::runtime
