#include <comprobar.h>

void marcar(const Fotograma& f, int puntos, const std::string& cuando) {
    exigirCerca(f.numeroTras("PUNTOS"), puntos, 0, "el marcador, " + cuando + ",");
}

// Lleva la nave bajo el lugar donde estará el marciano cuando llegue el disparo.
void acertar() {
    Fotograma f = avanzar();
    pulsar(Tecla::Derecha);
    avanzar((f.sprite("marciano*").x + 12 - f.sprite("nave").x) * 0.6);
    soltar(Tecla::Derecha);
    tocar(Tecla::Espacio);
}

void restaLosFallos() {
    int fallos = semilla() + 1;
    for (int i = 0; i < fallos; i++) {
        tocar(Tecla::Espacio);
        marcar(avanzar(25), -i, "con el disparo aún en el aire");
        marcar(avanzar(20), -i - 1, "tras el fallo número " + cifra(i + 1));
    }
    acertar();
    marcar(avanzar(60), 10 - fallos, "tras " + cifra(fallos) + " fallos y un acierto");
}

void premiaElAcierto() {
    acertar();
    marcar(avanzar(120), 10, "tras acertar a la primera");
}

int main() {
    objetivo("Cada fallo resta un punto", restaLosFallos, 2);
    requisito("Un acierto sigue valiendo 10", premiaElAcierto);
}
