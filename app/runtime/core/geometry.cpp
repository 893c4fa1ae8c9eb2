// The distances, angles and paths of juego.h. Sums are done in double and rounded to float, so that
// they come out the same with any maths library.
#include "runtime/core/host.h"
#include "runtime/core/stage.h"

#include <numbers>

using namespace cuaderno;
using namespace cuaderno::runtime;

namespace {

// Past these, the paths overlay leaves the rest out.
constexpr std::size_t mostCurves = 32;
constexpr std::size_t mostCourses = 1000;

float sineOfDegrees(double degrees) {
    const double turn = std::fmod(degrees, 360);
    if (std::fmod(turn, 180) == 0) return 0; // not 1e-16, which a learner would see
    return static_cast<float>(std::sin(turn * std::numbers::pi / 180));
}

} // namespace

float distancia(Punto uno, Punto otro) {
    const double dx = double{otro.x} - uno.x;
    const double dy = double{otro.y} - uno.y;
    return static_cast<float>(std::sqrt(dx * dx + dy * dy));
}

float seno(float grados) {
    return sineOfDegrees(grados);
}

float coseno(float grados) {
    return sineOfDegrees(double{grados} + 90);
}

float Parabola::alturaEn(float x) const {
    const auto y = static_cast<float>((double{a} * x + b) * x + c);
    std::vector<Curve>& curves = stage.current.curves;
    const auto known = std::ranges::find_if(curves, [this](const Curve& curve) {
        return curve.parabola.a == a && curve.parabola.b == b && curve.parabola.c == c;
    });
    if (known != curves.end())
        known->latestX = x;
    else if (std::isfinite(y) && curves.size() < mostCurves)
        curves.push_back({*this, x});
    return y;
}

void mostrarTrayectoria(Punto desde, Punto hasta) {
    std::vector<Course>& courses = stage.current.courses;
    if (checkCoordinates(CALL_SITE, desde.x, desde.y, hasta.x, hasta.y) && courses.size() < mostCourses)
        courses.push_back({{desde.x, desde.y}, {hasta.x, hasta.y}});
}
