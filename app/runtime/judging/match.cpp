#include "runtime/judging/match.h"

#include "protocol/limits.h"
#include "runtime/judging/sight.h"
#include "runtime/native/exchange.h"

namespace cuaderno::runtime {
namespace {

/// Its events are those that have not been sent.
PlayOrder order;
std::string console;

void schedule(InputEvent event, int framesAhead = 1) {
    event.frame = order.frame + framesAhead;
    order.events.insert(std::ranges::upper_bound(order.events, event.frame, {}, &InputEvent::frame), event);
}

std::vector<Fotograma> play(int frames, int sights) {
    if (frames < 1 || frames > limits::matchFrames - order.frame)
        throw Miss{"una partida de 1 a " + std::to_string(limits::matchFrames) + " fotogramas",
                   "la comprobación pide otros " + std::to_string(frames), order.frame};
    order.frame += frames;
    order.sights = sights;
    tell(order);
    order.events.clear();

    const Sighting sighting = awaitSighting();
    console += sighting.output;
    if (!sighting.isRunning) throw Miss{"que el programa siguiera en marcha", {}, order.frame};
    std::vector<Fotograma> seen;
    for (const std::string& bytes : sighting.sights) {
        if (auto sight = decodeSight(bytes)) seen.push_back(std::move(*sight));
    }
    if (std::ssize(seen) != sights) throw Miss{"ver el juego", "sus fotogramas llegan rotos", order.frame};
    return seen;
}

} // namespace

void beginMatch(int seed, std::string appendix) {
    order = {order.match + 1, static_cast<std::uint32_t>(seed), std::move(appendix), 0, {}, 0};
    console.clear();
}

int framesPlayed() {
    return order.frame;
}

} // namespace cuaderno::runtime

using namespace cuaderno;
using namespace cuaderno::runtime;
using Kind = InputEvent::Kind;

int semilla() {
    return static_cast<int>(order.seed);
}

Fotograma avanzar(int fotogramas) {
    return std::move(play(fotogramas, 1).front());
}

std::vector<Fotograma> mirar(int fotogramas) {
    return play(fotogramas, fotogramas);
}

void pulsar(Tecla tecla) {
    schedule({.kind = Kind::Press, .key = static_cast<Key>(tecla)});
}

void soltar(Tecla tecla) {
    schedule({.kind = Kind::Release, .key = static_cast<Key>(tecla)});
}

void tocar(Tecla tecla) {
    pulsar(tecla);
    schedule({.kind = Kind::Release, .key = static_cast<Key>(tecla)}, 2);
}

void moverRaton(float x, float y) {
    schedule({.kind = Kind::Move, .x = x, .y = y});
}

void ajustar(Texto nombre, float valor) {
    schedule({.kind = Kind::Set, .x = valor, .text = std::string(nombre.letras)});
}

std::string consola() {
    return console;
}
