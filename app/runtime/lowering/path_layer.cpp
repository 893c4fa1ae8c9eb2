// The paths overlay: parabolas with their vertex and equation, and straight courses.
#include "runtime/lowering/lower.h"
#include "runtime/lowering/overlay_pen.h"

namespace cuaderno::runtime {
namespace {

constexpr int curveSegments = 160;
constexpr std::size_t mostLabelledCurves = 2;

/// Far-off heights are pulled in to where they are still off the screen.
Point pointAt(const Parabola& curve, double x, const Rect& screen) {
    const double y = (curve.a * x + curve.b) * x + curve.c;
    return {static_cast<float>(x),
            static_cast<float>(std::clamp<double>(y, -8 * screen.height, 8 * screen.height))};
}

std::string equationOf(const Parabola& curve) {
    const auto term = [](float value) { return (value < 0 ? " − " : " + ") + numberText(std::abs(value)); };
    return "y = " + numberText(curve.a, 3) + "·x²" + term(curve.b) + "·x" + term(curve.c);
}

void drawCurve(OverlayPen& pen, const Curve& curve, bool labelled) {
    const Parabola& parabola = curve.parabola;
    const Rect screen = pen.screen();
    const auto isOnScreen = [&](double x) { return x >= 0 && x <= screen.width; };
    std::vector<Point> points;
    for (int step = 0; step <= curveSegments; ++step)
        points.push_back(pointAt(parabola, double{screen.width} * step / curveSegments, screen));
    pen.path(overlay::curve, std::move(points));

    const Argb color = overlay::curve.color;
    if (isOnScreen(curve.latestX)) pen.dot(overlay::curve, pointAt(parabola, curve.latestX, screen), 2);

    const double vertexX = -parabola.b / (2.0 * parabola.a);
    const Point anchor = pointAt(parabola, isOnScreen(vertexX) ? vertexX : screen.width / 2, screen);
    if (isOnScreen(vertexX)) pen.dot({color, Stroke::Fill}, anchor, 2.5F);
    if (!labelled) return;

    const float line = pen.labelHeight();
    const float top = std::max(0.0F, std::min(anchor.y - 2.5F * line, screen.height - 2 * line));
    pen.tag(color, {anchor.x, top}, equationOf(parabola));
    if (isOnScreen(vertexX)) {
        const double vertexY = parabola.c + parabola.b * vertexX / 2;
        pen.tag(color, {anchor.x, top + line},
                "vértice (" + numberText(std::round(vertexX), 6) + ", " + numberText(std::round(vertexY), 6) +
                    ")");
    }
}

void drawCourse(OverlayPen& pen, const Course& course) {
    pen.path(overlay::course, {course.from, course.to});
    const float length = distancia({course.from.x, course.from.y}, {course.to.x, course.to.y});
    const float head = 5 * pen.unit();
    if (length < head) return;
    const Point along{(course.to.x - course.from.x) * head / length,
                      (course.to.y - course.from.y) * head / length};
    const Point base{course.to.x - along.x, course.to.y - along.y};
    pen.path({overlay::course.color, Stroke::Fill}, {course.to,
                                                     {base.x - along.y / 2, base.y + along.x / 2},
                                                     {base.x + along.y / 2, base.y - along.x / 2}});
}

} // namespace

void lowerPaths(const Scene& scene, Frame& frame) {
    OverlayPen pen(frame, Layer::Paths);
    pen.setCount(scene.curves.size() + scene.courses.size());
    for (const Curve& curve : scene.curves) drawCurve(pen, curve, scene.curves.size() <= mostLabelledCurves);
    for (const Course& course : scene.courses) drawCourse(pen, course);
}

} // namespace cuaderno::runtime
