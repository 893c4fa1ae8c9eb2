#include <comprobar.h>

int montesDe(const Fotograma& f) {
    return f.figuras(Forma::Triangulo, Color::Noche).size();
}

void salenDeUnoEnUno() {
    avanzar(17 * semilla());
    tocar(Tecla::L);
    for (int pieza = 0; pieza <= 4; pieza++) {
        // Se mira a medio camino entre una pieza y la siguiente.
        Fotograma f = avanzar(pieza == 0 ? 3 : 4);
        exigirCerca(montesDe(f), pieza, 0,
                    "el número de montes, " + cifra(4 * pieza + 2) + " fotogramas después de pulsar L,");
        exigir(f.sprites("marciano*").empty(), "que los marcianos esperaran a los montes", "ya se ve alguno");
    }
    exigirCerca(avanzar(12).sprites("marciano*").size(), 3, 1, "el número de marcianos, al medio segundo,");
}

void estanAlJugar() {
    exigirCerca(montesDe(avanzar()), 4, 0, "el número de montes al empezar");
    tocar(Tecla::L);
    avanzar(5);
    tocar(Tecla::N);
    exigirCerca(montesDe(avanzar()), 4, 0, "el número de montes al volver con N");
}

int main() {
    objetivo("A cámara lenta, los montes salen de uno en uno", salenDeUnoEnUno, 2);
    requisito("Al jugar se ven los cuatro", estanAlJugar);
}
