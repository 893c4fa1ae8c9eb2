#include <comprobar.h>

const int VUELO = 252; // fotogramas en cruzar
const int TRAMO = VUELO + 120;

void esperarEn(const Fotograma& f, int edad) {
    int tramo = edad / TRAMO;
    float vuelo = edad % TRAMO * 80 / 60.0;
    float x = tramo % 2 == 0 ? vuelo - 16 : 320 - vuelo;
    std::string cuando = "a los " + cifra(edad / 60.0) + " segundos de patrulla";
    if (edad % TRAMO > VUELO) {
        for (const Dibujo& d : f.sprites("platillo"))
            exigir(d.x <= -16 || d.x >= 320, "que " + cuando + " descansara sin verse",
                   "su x es " + cifra(d.x));
        return;
    }
    exigirCerca(f.sprite("platillo").y, 4, 0, "la y del platillo");
    exigirCerca(f.sprite("platillo").x, x, 5 + 6 * tramo, cuando + " su x");
}

void patrullar(const std::vector<int>& edades) {
    int anterior = 0;
    for (int edad : edades) {
        esperarEn(avanzar(edad - anterior), edad);
        anterior = edad;
    }
}

void vaYVuelve() {
    usarCapa(Capa::Relojes);
    if (semilla() == 2) pulsar(Tecla::Izquierda);
    patrullar({30, 220, 270, 360, 410, 590, 650, 725, 790, semilla() == 1 ? 1050 : 1200});
    tocar(Tecla::Intro);
    patrullar({40, 100});
    float x = avanzar().sprite("platillo").x;
    for (const Fotograma& f : mirar(20)) {
        float paso = f.sprite("platillo").x - x;
        f.exigir(paso < 2.01, "pasos de 2 píxeles como mucho", "da uno de " + cifra(paso));
        x += paso;
    }
}

void losDemasSiguen() {
    pulsar(Tecla::Derecha);
    Fotograma f = avanzar(66);
    exigirCerca(f.sprite("nave").x, 262, 2, "la x de la nave");
    exigirCerca(f.sprite("marciano*").x, 234, 0, "la x del marciano");
}

int main() {
    objetivo("El platillo va, descansa, vuelve y obedece a Intro", vaYVuelve, 2);
    requisito("La nave y el marciano siguen a su ritmo", losDemasSiguen);
}
