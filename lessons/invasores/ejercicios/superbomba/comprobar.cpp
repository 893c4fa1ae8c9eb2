#include <comprobar.h>

void exigirMarcador(const Fotograma& f, int bombas, int puntos, const std::string& cuando) {
    exigirCerca(f.numeroTras("BOMBAS"), bombas, 0, "el número de bombas " + cuando);
    exigirCerca(f.numeroTras("PUNTOS"), puntos, 0, "la puntuación " + cuando);
}

Fotograma bombardear() {
    tocar(Tecla::B);
    return avanzar(4);
}

void estallan() {
    exigirMarcador(avanzar(20 * semilla()), 2, 0, "al empezar");
    Fotograma f = bombardear();
    exigirMarcador(f, 1, 15, "tras la primera bomba");
    exigir(f.celdasCon('@').empty() && !f.celdasCon('*').empty(), "ver explotar a los tres invasores",
           "no explotan todos");
    exigirMarcador(bombardear(), 1, 15, "tras pulsar B sin invasores vivos");
    exigirMarcador(avanzar(40), 1, 15, "al llegar el relevo");
    exigirMarcador(bombardear(), 0, 30, "tras la segunda bomba");
    avanzar(40);
    exigirMarcador(bombardear(), 0, 30, "tras pulsar B sin bombas");
    tocar(Tecla::Intro);
    exigirMarcador(avanzar(4), 2, 0, "tras pulsar Intro");
    pulsar(Tecla::B);
    exigirMarcador(avanzar(60), 1, 15, "tras mantener B un segundo");
}

// Mira a menudo, para que el primer derribo siga explotando al caer la bomba.
void soloLosVivos() {
    double puntos = 0;
    for (int i = 0; i < 60 && puntos == 0; i++) {
        if (i % 2 == 0) tocar(Tecla::Espacio);
        puntos = avanzar(14).numeroTras("PUNTOS");
    }
    exigir(puntos == 5, "ganar 5 puntos con un misil", "tienes " + cifra(puntos));
    exigirMarcador(bombardear(), 1, 15, "tras derribar uno con el misil y dos con la bomba");
}

int main() {
    objetivo("Hay dos bombas por partida, y cada una limpia el cielo", estallan, 2);
    objetivo("Un invasor que explota no puntúa dos veces", soloLosVivos, 1);
}
