// The timers overlay: a gauge for each timer, in the strip below the screen.
#include "runtime/core/text.h"
#include "runtime/lowering/lower.h"
#include "runtime/lowering/overlay_pen.h"

#include <utf8.h>

namespace cuaderno::runtime {
namespace {

constexpr std::size_t mostGauges = 9;
// In units.
constexpr float rowHeight = 19;
constexpr float margin = 4;
constexpr float lampWidth = 8;

/// The name gives way to the figures where both do not fit in `room` characters.
std::string captionOf(const TimerView& timer, std::size_t room) {
    const std::string figures = ' ' + numberText(timer.periodMs, 6) + " ms";
    std::u32string name = charactersOf(timer.name.data());
    const std::size_t longestName = std::max(room, figures.size() + 2) - figures.size();
    if (name.size() > longestName) name = name.substr(0, longestName - 1) + U'…';
    return utf8::utf32to8(name) + figures;
}

void drawGauge(OverlayPen& pen, const TimerView& timer, Point corner, float width) {
    const float unit = pen.unit();
    const Argb color = overlay::timer.color;
    const auto room = static_cast<std::size_t>(width / (pen.labelHeight() * overlay::labelAdvance));
    pen.text(color, corner, captionOf(timer, room));

    const Rect track{corner.x, corner.y + pen.labelHeight() + unit, width - lampWidth * unit, 4 * unit};
    pen.shape(Shape::Rectangle, {color & 0x40FFFFFFU, Stroke::Fill}, track);
    pen.shape(Shape::Rectangle, overlay::timer,
              {track.x, track.y, track.width * timer.elapsedMs / timer.periodMs, track.height});
    const Point lamp{corner.x + width - 3 * unit, track.y + track.height / 2};
    if (timer.justFired)
        pen.dot(overlay::firedTimer, lamp, 3);
    else
        pen.dot({color, Stroke::Solid}, lamp, 1.5F);
}

} // namespace

void lowerTimers(const Scene& scene, Frame& frame) {
    OverlayPen pen(frame, Layer::Timers);
    const std::size_t count = scene.timers.size();
    pen.setCount(count);
    if (count == 0) return;

    const std::size_t slots = std::min(count, mostGauges);
    const std::size_t columns = slots == 4 || slots < 3 ? 2 : 3;
    const std::size_t rows = (slots + columns - 1) / columns;
    const float unit = pen.unit();
    const Rect screen = pen.screen();
    frame.footer = static_cast<int>(std::ceil((static_cast<float>(rows) * rowHeight + 3) * unit));
    pen.shape(Shape::Rectangle, {0xFF161B33, Stroke::Fill},
              {0, screen.height, screen.width, static_cast<float>(frame.footer)});

    const float columnWidth = screen.width / static_cast<float>(columns);
    for (std::size_t slot = 0; slot < slots; ++slot) {
        const std::size_t row = slot / columns;
        const Point corner{static_cast<float>(slot % columns) * columnWidth + margin * unit,
                           screen.height + (static_cast<float>(row) * rowHeight + 2) * unit};
        if (slot + 1 == slots && count > slots)
            pen.text(overlay::timer.color, corner, "y " + std::to_string(count - slot) + " más");
        else
            drawGauge(pen, scene.timers[slot], corner, columnWidth - 2 * margin * unit);
    }
}

} // namespace cuaderno::runtime
