// The collision tests of juego.h. Each notes what it tested, for the hitbox overlay.
#include "runtime/core/host.h"
#include "runtime/core/sheet.h"
#include "runtime/core/stage.h"

#include <bit>

using namespace cuaderno;
using namespace cuaderno::runtime;

namespace {

using Form = Hitbox::Form;
using Outcome = Hitbox::Outcome;

// Past these, tests still work but the overlay leaves them out.
constexpr std::size_t mostHitboxes = 50'000;
constexpr std::size_t mostRecentHits = 32;
constexpr std::size_t mostMeasures = 16;

Hitbox shapeOf(Caja box) {
    return {Form::Box, {}, {box.x, box.y, box.ancho, box.alto}};
}

Hitbox shapeOf(Circulo circle) {
    return {Form::Circle,
            {},
            {circle.x - circle.radio, circle.y - circle.radio, 2 * circle.radio, 2 * circle.radio}};
}

Hitbox shapeOf(Punto point) {
    return {Form::Point, {}, {point.x, point.y, 0, 0}};
}

/// False if the shape cannot be shown.
[[gnu::always_inline]] inline bool note(const Hitbox& shape, Outcome outcome, const void* site) {
    const Rect& bounds = shape.bounds;
    if (!checkCoordinates(site, bounds.x, bounds.y, bounds.width, bounds.height)) return false;

    // Testing all against all repeats each shape many times. Most repeats stop here, the rest on lowering.
    static std::array<std::uint32_t, 4093> guesses{};
    const std::uint32_t key =
        std::bit_cast<std::uint32_t>(bounds.x) ^ std::bit_cast<std::uint32_t>(bounds.y) >> 11U;
    std::uint32_t& guess = guesses[key % guesses.size()];
    std::vector<Hitbox>& noted = stage.current.hitboxes;
    if (guess < noted.size() && noted[guess].sameShape(shape)) {
        noted[guess].outcome = std::max(noted[guess].outcome, outcome);
    } else if (noted.size() < mostHitboxes) {
        guess = static_cast<std::uint32_t>(noted.size());
        Hitbox& added = noted.emplace_back();
        added.form = shape.form;
        added.outcome = outcome;
        added.bounds = bounds;
    }
    return true;
}

void rememberHit(const RecentHit& hit) {
    std::vector<RecentHit>& hits = stage.current.recentHits;
    const auto earlier = std::ranges::find(hits, hit.site, &RecentHit::site);
    if (earlier == hits.end() || earlier->frame < hit.frame - 1) stage.current.startsHit = true;
    if (earlier != hits.end())
        *earlier = hit;
    else if (hits.size() < mostRecentHits)
        hits.push_back(hit);
}

[[gnu::always_inline]] inline bool noteTest(bool hit, const Hitbox& one, const Hitbox& other,
                                            const void* site) {
    const Outcome outcome = hit ? Outcome::Hit : Outcome::Miss;
    const bool oneShows = note(one, outcome, site);
    const bool otherShows = note(other, outcome, site);
    if (hit && oneShows && otherShows) rememberHit({site, stage.frame, {one, other}});
    return hit;
}

bool isWithinReach(Punto from, Punto to, float reach, const void* site) {
    const bool hit = distancia(from, to) <= reach;
    std::vector<Measure>& measures = stage.current.measures;
    if (measures.size() < mostMeasures && checkCoordinates(site, from.x, from.y, to.x, to.y, reach))
        measures.push_back({{from.x, from.y}, {to.x, to.y}, reach, hit});
    return hit;
}

} // namespace

Caja cajaDeSprite(Texto nombre, float x, float y) {
    const Rect& art = spriteNamed(nombre.letras).art;
    return {x + art.x, y + art.y, art.width, art.height};
}

bool chocan(Caja una, Caja otra) {
    const bool hit =
        std::max(una.x, otra.x) < std::min(una.x + una.ancho, otra.x + otra.ancho) &&
        std::max(una.y, otra.y) < std::min(una.y + una.alto, otra.y + otra.alto) &&
        !std::isunordered(otra.x + otra.ancho, otra.y + otra.alto); // min and max skip a second NaN
    return noteTest(hit, shapeOf(una), shapeOf(otra), CALL_SITE);
}

bool chocan(Circulo uno, Circulo otro) {
    const bool hit = isWithinReach({uno.x, uno.y}, {otro.x, otro.y}, uno.radio + otro.radio, CALL_SITE);
    return noteTest(hit, shapeOf(uno), shapeOf(otro), CALL_SITE);
}

bool estaDentro(Punto punto, Caja caja) {
    const bool hit = punto.x >= caja.x && punto.x < caja.x + caja.ancho && punto.y >= caja.y &&
                     punto.y < caja.y + caja.alto;
    return noteTest(hit, shapeOf(punto), shapeOf(caja), CALL_SITE);
}

bool estaDentro(Punto punto, Circulo circulo) {
    const bool hit = isWithinReach({circulo.x, circulo.y}, punto, circulo.radio, CALL_SITE);
    return noteTest(hit, shapeOf(punto), shapeOf(circulo), CALL_SITE);
}

void mostrarCaja(Caja caja) {
    note(shapeOf(caja), Outcome::Untested, CALL_SITE);
}

void mostrarCaja(Caja caja, bool choque) {
    noteTest(choque, shapeOf(caja), shapeOf(caja), CALL_SITE);
}

void mostrarCirculo(Circulo circulo) {
    note(shapeOf(circulo), Outcome::Untested, CALL_SITE);
}

void mostrarCirculo(Circulo circulo, bool choque) {
    noteTest(choque, shapeOf(circulo), shapeOf(circulo), CALL_SITE);
}
