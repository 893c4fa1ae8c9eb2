#include "runtime/judging/sight.h"

#include "protocol/wire.h"
#include "runtime/core/sheet.h"

// NOLINTBEGIN(misc-use-internal-linkage): cereal finds these functions by their arguments
CUADERNO_FIELDS(Punto, x, y)
CUADERNO_FIELDS(Caja, x, y, ancho, alto)
CUADERNO_FIELDS(Parabola, a, b, c)
CUADERNO_FIELDS(Dibujo, forma, nombre, x, y, ancho, alto, tercero, color, relleno)
CUADERNO_FIELDS(Celda, columna, fila, caracter, color)
CUADERNO_FIELDS(Choque, caja, redonda, comprobada, choca)
CUADERNO_FIELDS(Reloj, nombre, ms)
CUADERNO_FIELDS(Sonido, hercios, ms)
CUADERNO_FIELDS(Caracter, caracter, filas)
CUADERNO_FIELDS(Fotograma, numero, fondo, dobleBufer, dibujos, celdas, cajas, parabolas, relojes, sonidos,
                caracteres)
// NOLINTEND(misc-use-internal-linkage)

namespace cuaderno::runtime {
namespace {

static_assert(static_cast<int>(Forma::Circulo) == static_cast<int>(Draw::Kind::Ellipse) &&
              static_cast<int>(Forma::Texto) == static_cast<int>(Draw::Kind::Text));

Color colorOf(Argb argb) {
    return static_cast<Color>(argb & 0xFFFFFFU);
}

template <class Item, class Convert>
auto converted(const std::vector<Item>& items, Convert convert) {
    std::vector<std::invoke_result_t<Convert, Item>> results;
    results.reserve(items.size());
    std::ranges::transform(items, std::back_inserter(results), convert);
    return results;
}

Dibujo drawingOf(const Draw& draw, std::string_view letters) {
    const auto& [x, y, width, height] = draw.bounds;
    return {static_cast<Forma>(draw.kind),
            std::string(draw.sprite ? draw.sprite->name : letters.substr(draw.textStart, draw.textSize)),
            x,
            y,
            width,
            height,
            {draw.apex.x, draw.apex.y},
            colorOf(draw.color),
            draw.stroke == Stroke::Fill};
}

Choque collisionOf(const Hitbox& box) {
    const auto& [x, y, width, height] = box.bounds;
    return {{x, y, width, height},
            box.form == Hitbox::Form::Circle,
            box.outcome != Hitbox::Outcome::Untested,
            box.outcome == Hitbox::Outcome::Hit};
}

std::vector<Celda> filledCells(const CellScreen& screen) {
    std::vector<Celda> cells;
    cells.reserve(screen.cells.size());
    for (int index = 0; const Cell& cell : screen.cells) {
        if (cell.character > ' ')
            cells.push_back(
                {index % screen.columns, index / screen.columns, cell.character, colorOf(cell.color)});
        ++index;
    }
    return cells;
}

} // namespace

std::string encodeSight(const Scene& scene) {
    wire::Writer writer;
    writer(Fotograma{
        scene.frame,
        colorOf(scene.screen.background),
        scene.screen.isDoubleBuffered,
        converted(scene.draws, [&](const Draw& draw) { return drawingOf(draw, scene.letters); }),
        filledCells(scene.screen.text),
        converted(scene.hitboxes, collisionOf),
        converted(scene.curves, [](const Curve& curve) { return curve.parabola; }),
        converted(scene.timers,
                  [](const TimerView& timer) { return Reloj{timer.name.data(), timer.periodMs}; }),
        converted(scene.beeps, [](const Beep& beep) { return Sonido{beep.fromHertz, beep.lengthMs}; }),
        converted(scene.screen.glyphs,
                  [](const CustomGlyph& glyph) {
                      return Caracter{glyph.character, {glyph.rows.begin(), glyph.rows.end()}};
                  }),
    });
    return std::move(writer.bytes);
}

std::optional<Fotograma> decodeSight(std::string_view bytes) {
    return wire::read<Fotograma>(bytes);
}

} // namespace cuaderno::runtime
