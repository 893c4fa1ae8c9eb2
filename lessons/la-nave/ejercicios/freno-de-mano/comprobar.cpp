#include <comprobar.h>

Fotograma toque(Tecla tecla) {
    tocar(tecla);
    return avanzar(3);
}

void frena() {
    usarCapa(Capa::Trayectorias);
    for (int i = 0; i < semilla(); i++) toque(Tecla::Arriba);
    if (semilla() == 2) pulsar(Tecla::Derecha);
    Fotograma f = toque(Tecla::Espacio);
    soltar(Tecla::Derecha);
    exigirCerca(f.numeroTras("Vel."), 0, 0,
                semilla() == 2 ? "la velocidad al frenar girando" : "la velocidad al frenar");
    float avance = distancia(f.sprite("cohete*").centro(), avanzar(20).sprite("cohete*").centro());
    exigirCerca(avance, 0, 0, "el avance de la nave ya frenada");
    exigirCerca(toque(Tecla::Arriba).numeroTras("Vel."), 1, 0, "la velocidad al volver a acelerar");
}

void sigueSola() {
    for (int i = 0; i < 3; i++) toque(Tecla::Arriba);
    exigirCerca(avanzar(20).numeroTras("Vel."), 3, 0, "la velocidad tras tres toques a ↑");
    exigirCerca(toque(Tecla::Abajo).numeroTras("Vel."), 2, 0, "la velocidad tras un toque a ↓");
}

int main() {
    objetivo("Espacio detiene la nave en seco", frena);
    requisito("Las flechas cambian la velocidad de uno en uno", sigueSola);
}
