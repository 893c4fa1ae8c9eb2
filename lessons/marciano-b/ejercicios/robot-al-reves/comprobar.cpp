#include <comprobar.h>

void caminar(int pasos) {
    Dibujo antes = avanzar(2).sprite("robot*");
    exigirCerca(antes.x, 225, 3, "la x del robot al empezar");
    for (int i = 0; i < pasos; i++) {
        Fotograma f = avanzar(21);
        Dibujo ahora = f.sprite("robot*");
        exigir(f.sprites("marciano*").empty(), "ver solo al robot", "el marciano sigue ahí");
        exigir(ahora.x == antes.x - 3, "un paso de 3 píxeles hacia la izquierda",
               "su x pasa de " + cifra(antes.x) + " a " + cifra(ahora.x));
        exigir(ahora.nombre != antes.nombre, "que cambiara de pose en cada paso",
               "repite «" + ahora.nombre + "»");
        antes = ahora;
    }
}

void vaAContramano() {
    caminar(2 + semilla());
    tocar(Tecla::Intro);
    caminar(3);
}

void giraEnElMargen() {
    Fotograma f = avanzar(21 * 75);
    auto robots = f.sprites("robot*");
    Dibujo quien = robots.empty() ? f.sprite("marciano*") : robots[0];
    exigirCerca(quien.y, 27, 0, "su y, después del primer giro,");
}

int main() {
    objetivo("El robot sale hacia la izquierda, también tras Intro", vaAContramano, 2);
    requisito("Sigue bajando y girando en el margen", giraEnElMargen);
}
