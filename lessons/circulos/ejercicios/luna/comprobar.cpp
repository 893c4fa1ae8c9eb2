#include <comprobar.h>

#include <cmath>

// El ángulo de la luna, después de comprobar su tamaño y su distancia.
double anguloDeLaLuna(const Fotograma& f, Punto nave) {
    auto lunas = f.figuras(Forma::Circulo, Color::Rosa);
    exigir(lunas.size() == 1, "ver una luna rosa", "hay " + cifra(lunas.size()));
    exigirCerca(lunas[0].ancho / 2, 3, 0.5, "el radio de la luna");
    Punto p = lunas[0].centro();
    exigirCerca(distancia(p, nave), 35, 1.5, "la distancia de la luna a la nave");
    return std::atan2(p.y - nave.y, p.x - nave.x) * 180 / 3.14159265;
}

void orbita() {
    Punto nave = {160, 82};
    moverRaton(nave.x, nave.y);
    pulsar(Tecla::Raton);
    double antes = anguloDeLaLuna(avanzar(), nave);
    nave = semilla() == 1 ? nave : Punto{90, 70};
    moverRaton(nave.x, nave.y);
    for (int i = 0; i < 8; i++) {
        double ahora = anguloDeLaLuna(avanzar(25), nave);
        exigirCerca(std::remainder(ahora - antes, 360), 50, 4, "el giro de la luna en 25 fotogramas");
        antes = ahora;
    }
}

void escudoQuieto() {
    auto escudo = avanzar(40).figuras(Forma::Circulo, Color::Turquesa);
    exigir(!escudo.empty(), "ver el escudo turquesa", "no está");
    exigir(distancia(escudo[0].centro(), {203, 107}) < 2, "que el escudo siguiera en su sitio",
           "se ha movido");
}

int main() {
    objetivo("La luna gira alrededor de la nave", orbita, 2);
    requisito("El escudo no gira solo", escudoQuieto);
}
