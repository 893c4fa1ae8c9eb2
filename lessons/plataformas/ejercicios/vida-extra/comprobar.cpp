#include <comprobar.h>

int corazones(const Fotograma& f) {
    int total = 0;
    for (const Dibujo& d : f.dibujos) total += d.nombre == "♥";
    return total;
}

// Pasa por una V, andando o saltando, y vuelve a la salida.
Fotograma visitar(bool andando) {
    if (!andando) {
        tocar(Tecla::Espacio);
        return avanzar(60);
    }
    pulsar(Tecla::Derecha);
    avanzar(24);
    soltar(Tecla::Derecha);
    pulsar(Tecla::Izquierda);
    avanzar(24);
    soltar(Tecla::Izquierda);
    return avanzar(12);
}

void daUnaVida() {
    exigirCerca(corazones(avanzar(12)), 3, 0, "el número de vidas al empezar");
    for (int recogidas = 1; recogidas <= 2; recogidas++) {
        Fotograma f = visitar(recogidas == semilla());
        std::string cuando = recogidas == 1 ? "tras pasar por una V" : "tras pasar por las dos V";
        exigirCerca(corazones(f), 3 + recogidas, 0, "el número de vidas " + cuando);
        exigirCerca(f.celdasCon('V').size(), 2 - recogidas, 0, "el número de V en la pantalla");
        exigirCerca(f.numeroTras("PUNTOS"), 0, 0, "la puntuación " + cuando);
        exigirCerca(f.numeroTras("QUEDAN"), 12, 0, "el número de premios que quedan");
    }
}

// Sube a la primera plataforma y salta hacia su premio.
void siguenLosPremios() {
    pulsar(Tecla::Derecha);
    tocar(Tecla::Espacio);
    avanzar(31);
    soltar(Tecla::Derecha);
    avanzar(30);
    tocar(Tecla::Espacio);
    Fotograma f = avanzar(50);
    exigirCerca(f.numeroTras("PUNTOS"), 10, 0, "la puntuación tras recoger un premio");
    exigir(corazones(f) == 3, "que el premio no diera vidas", "tienes " + cifra(corazones(f)));
}

int main() {
    objetivo("Cada V da una vida y desaparece", daUnaVida, 2);
    requisito("Los premios siguen dando 10 puntos", siguenLosPremios);
}
