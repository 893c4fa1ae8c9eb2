// The drawing functions of juego.h.
#include "runtime/core/host.h"
#include "runtime/core/number_text.h"
#include "runtime/core/sheet.h"
#include "runtime/core/stage.h"

#include <ranges>

using namespace cuaderno;
using namespace cuaderno::runtime;

namespace {

using Kind = Draw::Kind;

[[noreturn]] void failOnDrawLimit() {
    host::fail(Status::Limit, {Severity::Error,
                               "draw-limit",
                               "too much drawing in one frame",
                               {std::to_string(limits::drawsPerFrame)}});
}

/// `pieces` is how many primitives it will become. Null if it cannot be drawn. A replay makes millions of
/// these, and filling one in place is several times quicker than copying it in.
[[gnu::always_inline]] inline Draw* record(Kind kind, Stroke stroke, Rect bounds, Color color,
                                           const void* site, std::size_t pieces = 1) {
    if (!checkCoordinates(site, bounds.x, bounds.y, bounds.width, bounds.height)) return nullptr;
    Scene& scene = stage.current;
    scene.drawCount += pieces;
    scene.paintCost += paintCost(bounds, stroke, stage.screen.width, stage.screen.height);
    if (scene.drawCount > limits::drawsPerFrame || scene.paintCost > limits::paintedPixelsPerFrame)
        failOnDrawLimit();
    Draw& draw = scene.draws.emplace_back();
    draw.kind = kind;
    draw.stroke = stroke;
    draw.color = argbOf(color);
    draw.bounds = bounds;
    draw.site = site;
    return &draw;
}

void recordCircle(Stroke stroke, float x, float y, float radius, Color color, const void* site) {
    if (radius < 0) return;
    record(Kind::Ellipse, stroke, {x - radius, y - radius, 2 * radius, 2 * radius}, color, site);
}

void recordSprite(const Sprite& sprite, float x, float y, int scale, const void* site) {
    if (scale < 1) return;
    const auto scaled = [scale](int side) { return static_cast<float>(side) * static_cast<float>(scale); };
    if (Draw* draw = record(Kind::Sprite, {}, {x, y, scaled(sprite.image.width), scaled(sprite.image.height)},
                            {}, site))
        draw->sprite = &sprite;
}

void recordText(float x, float y, std::string_view text, Color color, const void* site) {
    Draw* draw = record(Kind::Text, {}, {x, y, 0, 0}, color, site, std::max<std::size_t>(text.size(), 1));
    if (!draw) return;
    draw->textStart = static_cast<std::uint32_t>(stage.current.letters.size());
    draw->textSize = static_cast<std::uint32_t>(text.size());
    stage.current.letters += text;
}

} // namespace

Texto::Texto(const char* texto) : letras(texto) {}
Texto::Texto(const std::string& texto) : letras(texto) {}
Texto::Texto(std::string_view texto) : letras(texto) {}

Color rgb(int rojo, int verde, int azul) {
    const auto light = [](int value) { return std::clamp(value, 0, 255); };
    return static_cast<Color>((light(rojo) * 256 + light(verde)) * 256 + light(azul));
}

void usarPantalla(int ancho, int alto) {
    if (std::min(ancho, alto) < limits::smallestScreen || std::max(ancho, alto) > limits::largestScreen)
        host::fail(Status::Limit,
                   {Severity::Error,
                    "screen-size",
                    "unsupported screen size",
                    {std::to_string(ancho), std::to_string(alto), std::to_string(limits::smallestScreen),
                     std::to_string(limits::largestScreen)}});
    stage.screen.width = ancho;
    stage.screen.height = alto;
}

int anchoPantalla() {
    return stage.screen.width;
}

int altoPantalla() {
    return stage.screen.height;
}

void pintarFondo(Color color) {
    stage.screen.background = argbOf(color);
    stage.screen.backgroundSite = CALL_SITE;
}

void usarDobleBufer(bool encendido) {
    stage.screen.isDoubleBuffered = encendido;
}

void dibujarPunto(float x, float y, Color color) {
    record(Kind::Rectangle, Stroke::Fill, {x, y, 1, 1}, color, CALL_SITE);
}

void dibujarLinea(float x1, float y1, float x2, float y2, Color color) {
    record(Kind::Line, Stroke::Solid, {x1, y1, x2 - x1, y2 - y1}, color, CALL_SITE);
}

void dibujarRectangulo(float x, float y, float ancho, float alto, Color color) {
    record(Kind::Rectangle, Stroke::Fill, {x, y, ancho, alto}, color, CALL_SITE);
}

void dibujarMarco(float x, float y, float ancho, float alto, Color color) {
    record(Kind::Rectangle, Stroke::Solid, {x, y, ancho, alto}, color, CALL_SITE);
}

void dibujarCirculo(float x, float y, float radio, Color color) {
    recordCircle(Stroke::Fill, x, y, radio, color, CALL_SITE);
}

void dibujarCircunferencia(float x, float y, float radio, Color color) {
    recordCircle(Stroke::Solid, x, y, radio, color, CALL_SITE);
}

void dibujarTriangulo(Punto a, Punto b, Punto c, Color color) {
    if (!checkCoordinates(CALL_SITE, c.x, c.y)) return;
    // The bounds cover only the first side.
    stage.current.paintCost +=
        paintCost({0, 0, c.x - a.x, c.y - a.y}, Stroke::Fill, anchoPantalla(), altoPantalla());
    if (Draw* draw = record(Kind::Triangle, {}, {a.x, a.y, b.x - a.x, b.y - a.y}, color, CALL_SITE))
        draw->apex = {c.x, c.y};
}

void dibujarSprite(Texto nombre, float x, float y, int escala) {
    recordSprite(spriteNamed(nombre.letras), x, y, escala, CALL_SITE);
}

void dibujarHojaDeSprites(float x, float y, int escala) {
    const auto factor = static_cast<float>(escala);
    for (const Sprite& sprite : sprites())
        recordSprite(sprite, x + sprite.placeInSheet.x * factor, y + sprite.placeInSheet.y * factor, escala,
                     CALL_SITE);
}

void dibujarTexto(float x, float y, Texto texto, Color color) {
    recordText(x, y, texto.letras, color, CALL_SITE);
}

void dibujarTextoCentrado(float y, Texto texto, Color color) {
    for (const auto part : std::views::split(texto.letras, '\n')) {
        const std::string_view line(part.begin(), part.end());
        const auto startsCharacter = [](char byte) {
            return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
        };
        const float width = glyphSize * static_cast<float>(std::ranges::count_if(line, startsCharacter));
        recordText((static_cast<float>(anchoPantalla()) - width) / 2, y, line, color, CALL_SITE);
        y += lineHeight;
    }
}

void dibujarNumero(float x, float y, double numero, Color color) {
    recordText(x, y, NumberText(numero).view(), color, CALL_SITE);
}
