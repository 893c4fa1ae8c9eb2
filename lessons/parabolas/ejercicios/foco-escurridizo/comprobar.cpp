#include <comprobar.h>

float alturaDelAro(const Fotograma& f, Color color) {
    auto aros = f.figuras(Forma::Circulo, color);
    exigir(!aros.empty(), "ver los dos aros", "falta uno");
    return aros[0].centro().y;
}

void agarra() {
    float aro = alturaDelAro(avanzar(), Color::Rosa);
    moverRaton(130, aro);
    pulsar(Tecla::Raton);
    exigirCerca(avanzar(2).numeroTras("p ="), 60, 1, "la p tras agarrar el aro sin moverlo");
    for (int y : {100 + 7 * semilla(), 75, 45 - 6 * semilla()}) {
        moverRaton(130, y);
        Fotograma f = avanzar(2);
        exigirCerca(alturaDelAro(f, Color::Rosa), y, 1, "la y del aro rosa, igual que la del puntero,");
        exigirCerca(f.numeroTras("p ="), 2 * (y - 60), 1, "la p de una parábola con el foco en ese aro");
    }
}

void mueveElVertice() {
    moverRaton(130, 60);
    pulsar(Tecla::Raton);
    avanzar();
    moverRaton(160, 40);
    Fotograma f = avanzar(2);
    exigirCerca(alturaDelAro(f, Color::Turquesa), 40, 1, "la y del vértice arrastrado");
    exigirCerca(f.numeroTras("p ="), 60, 0, "la p tras mover el vértice");
}

int main() {
    objetivo("El aro rosa marca el foco y sigue al ratón", agarra, 2);
    requisito("Mover el vértice no cambia la p", mueveElVertice);
}
