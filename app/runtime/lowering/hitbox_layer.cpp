// The hitbox overlay: every shape that was tested, and how each test came out.
#include "runtime/lowering/lower.h"
#include "runtime/lowering/overlay_pen.h"

#include <tuple>

namespace cuaderno::runtime {
namespace {

using Outcome = Hitbox::Outcome;

// More than this could not be read, and dashed lines are slow to paint.
constexpr std::size_t mostShapes = 1000;
constexpr std::size_t mostMeasures = 3;

/// Each shape once, with its highest outcome. Hits come first.
std::vector<Hitbox> distinct(std::vector<Hitbox> shapes) {
    std::ranges::sort(shapes, std::greater{}, [](const Hitbox& shape) {
        const Rect& bounds = shape.bounds;
        return std::tuple(shape.form, bounds.x, bounds.y, bounds.width, bounds.height, shape.outcome);
    });
    const auto repeats = std::ranges::unique(shapes, &Hitbox::sameShape);
    shapes.erase(repeats.begin(), repeats.end());
    std::ranges::stable_sort(shapes, std::greater{}, &Hitbox::outcome);
    return shapes;
}

void drawShape(OverlayPen& pen, const Hitbox& hitbox, Outcome outcome) {
    constexpr std::array styles{overlay::untested, overlay::miss, overlay::hit};
    const overlay::Style style = styles.at(static_cast<std::size_t>(outcome));
    if (hitbox.form == Hitbox::Form::Point) {
        pen.dot({style.color, Stroke::Fill}, {hitbox.bounds.x, hitbox.bounds.y},
                outcome == Outcome::Hit ? 2.5F : 1.5F);
        return;
    }
    const Shape shape = hitbox.form == Hitbox::Form::Box ? Shape::Rectangle : Shape::Ellipse;
    if (outcome == Outcome::Hit) pen.shape(shape, {style.color & 0x50FFFFFFU, Stroke::Fill}, hitbox.bounds);
    pen.shape(shape, style, hitbox.bounds);
}

void drawMeasure(OverlayPen& pen, const Measure& measure) {
    const Argb color = measure.hit ? overlay::hit.color : overlay::miss.color;
    const double distance = distancia({measure.from.x, measure.from.y}, {measure.to.x, measure.to.y});
    pen.path({color, Stroke::Dotted}, {measure.from, measure.to});
    pen.tag(measure.hit ? overlay::firedTimer.color : color, {measure.to.x, measure.to.y + 10 * pen.unit()},
            numberText(std::round(distance * 10) / 10, 6) + (measure.hit ? " ≤ " : " > ") +
                numberText(measure.reach) + (measure.hit ? ": toca" : ": no toca"));
}

} // namespace

void lowerHitboxes(const Scene& scene, Frame& frame) {
    OverlayPen pen(frame, Layer::Hitboxes);
    std::vector<Hitbox> shapes = distinct(scene.hitboxes);
    pen.setCount(shapes.size());
    shapes.resize(std::min(shapes.size(), mostShapes));

    std::ranges::reverse(shapes);
    for (const Hitbox& shape : shapes) drawShape(pen, shape, shape.outcome);
    for (const RecentHit& hit : scene.recentHits) {
        if (hit.frame == scene.frame) continue; // it is among the shapes above
        for (const Hitbox& shape : hit.shapes) drawShape(pen, shape, Outcome::Hit);
    }
    if (scene.measures.size() <= mostMeasures) {
        for (const Measure& measure : scene.measures) drawMeasure(pen, measure);
    }
}

} // namespace cuaderno::runtime
