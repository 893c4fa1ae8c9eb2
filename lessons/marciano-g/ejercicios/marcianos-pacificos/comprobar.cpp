#include <comprobar.h>

// La y del marciano más bajo de la columna que pasa por x, o 0 si está vacía.
float masBajo(const Fotograma& f, float x) {
    float y = 0;
    for (const char* especie : {"marciano*", "medusa*"})
        for (const Dibujo& m : f.sprites(especie))
            if (m.x > x - 5 && m.x < x + 5 && m.y > y) y = m.y;
    return y;
}

// Mira justo después de cada ataque, y cuenta las bombas que suelta una fila.
int bombasDe(int fila) {
    usarCapa(Capa::Cajas);
    int cuenta = 0;
    avanzar(3);
    for (int ataque = 0; ataque < 20; ataque++) {
        Fotograma f = avanzar(72);
        for (const Dibujo& bomba : f.sprites("bomba")) {
            if (bomba.y > 100) continue; // es del ataque anterior
            float y = masBajo(f, bomba.x);
            f.exigir(y > 0, "que cada bomba saliera de un marciano vivo",
                     "la de x = " + cifra(bomba.x) + " sale de una columna vacía");
            f.exigir(bomba.y > y + 2 && bomba.y < y + 19,
                     "que la bomba saliera del más bajo, que está en y = " + cifra(y),
                     "aparece en y = " + cifra(bomba.y));
            if (y == f.sprite("marciano*").y + 12 * fila) cuenta++;
        }
    }
    return cuenta;
}

void atacanLosSolitarios() {
    exigir(bombasDe(0) > 0, "alguna bomba de un marciano solitario", "no sueltan ninguna en 24 segundos");
}

void atacanLosDemas() {
    exigir(bombasDe(1) > 0, "alguna bomba de una columna de dos", "no sueltan ninguna en 24 segundos");
}

int main() {
    objetivo("Los marcianos solitarios también atacan", atacanLosSolitarios, 2);
    requisito("En las columnas de dos ataca el de abajo", atacanLosDemas);
}
