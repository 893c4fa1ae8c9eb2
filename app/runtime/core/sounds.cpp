// The sounds of juego.h. They are only noted here; whoever shows the game plays them.
#include "runtime/core/stage.h"

using namespace cuaderno;
using namespace cuaderno::runtime;

namespace {

void add(const Beep& beep) {
    std::vector<Beep>& beeps = stage.current.beeps;
    if (beeps.size() < limits::beepsAtOnce) beeps.push_back(beep);
}

void addMelody(std::initializer_list<float> pitches, float noteMs) {
    float delay = 0;
    for (const float hertz : pitches) {
        add({false, hertz, hertz, delay, noteMs});
        delay += noteMs;
    }
}

} // namespace

void sonarTono(float hercios, float ms) {
    if (hercios >= 20 && hercios <= 20'000 && ms > 0)
        add({false, hercios, hercios, 0, std::min(ms, limits::beepMs)});
}

void sonar(Efecto efecto) {
    switch (efecto) {
    case Efecto::Disparo: add({false, 1100, 220, 0, 130}); break;
    case Efecto::Explosion: add({true, 2600, 200, 0, 380}); break;
    case Efecto::Salto: add({false, 260, 720, 0, 160}); break;
    case Efecto::Golpe: add({true, 700, 150, 0, 140}); break;
    case Efecto::Premio: addMelody({988, 1319}, 80); break;
    case Efecto::Victoria: addMelody({523, 659, 784, 1047, 784, 1047}, 130); break;
    case Efecto::Derrota: addMelody({392, 330, 262, 196}, 220); break;
    }
}
