// Writes one overlay's primitives into a frame, at a size that suits the frame's screen.
#pragma once

#include "protocol/overlay_style.h"

namespace cuaderno::runtime {

class OverlayPen {
public:
    OverlayPen(Frame& frame, Layer layer);

    /// One pixel of a 320×200 screen, in this frame's pixels.
    float unit() const { return m_unit; }
    float labelHeight() const { return 10 * m_unit; }
    Rect screen() const;

    void setCount(std::size_t count);
    void shape(Shape shape, overlay::Style style, const Rect& bounds);
    void path(overlay::Style style, std::vector<Point> points);
    /// `radius` is in units.
    void dot(overlay::Style style, Point centre, float radius);
    /// Text with its top left corner at `corner`.
    void text(Argb color, Point corner, const std::string& words);
    /// Text on a dark ground, centred under `anchor` and moved as needed to stay on the screen and off
    /// earlier tags.
    void tag(Argb color, Point anchor, const std::string& words);

private:
    float widthOf(const std::string& words) const;
    Rect clearOfTags(const Rect& wanted) const;

    Frame& m_frame;
    Layer m_layer;
    float m_unit;
    std::vector<Rect> m_tags;
};

/// With a decimal point, as in code, and at most `digits` significant digits.
std::string numberText(double value, int digits = 4);

} // namespace cuaderno::runtime
