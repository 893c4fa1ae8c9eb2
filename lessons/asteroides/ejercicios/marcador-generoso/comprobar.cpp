#include <comprobar.h>

// Si nadie ha chocado, la nave y sus tres vidas son cuatro cohetes.
bool sigueIntacta(const Fotograma& f) {
    return f.sprites("cohete*").size() == 4;
}

// El número del panel que está a esa altura.
int cifraEn(const Fotograma& f, float y) {
    for (const Dibujo& d : f.dibujos)
        if (d.forma == Forma::Texto && d.x > 256 && d.y == y) return std::stoi(d.nombre);
    f.exigir(false, "ver los números del panel", "falta el de y = " + cifra(y));
    return 0;
}

// Las rocas que quedan dicen cuántas se han roto de cada talla.
void cobraLoJusto() {
    pulsar(Tecla::Espacio);
    int grandes = 0;
    for (int i = 0; i < 30; i++) {
        tocar(Tecla::Derecha);
        Fotograma f = avanzar(25);
        if (!sigueIntacta(f) || cifraEn(f, 48) != 1) break;
        grandes = 3 - int(f.sprites("roca2*").size());
        int medianas = 2 * grandes - int(f.sprites("roca1*").size());
        int pequenas = 2 * medianas - int(f.sprites("roca0*").size());
        int debidos = 20 * grandes + 50 * medianas + 100 * pequenas;
        exigir(cifraEn(f, 18) == debidos,
               cifra(debidos) + " puntos por las rocas rotas (grandes: " + cifra(grandes) +
                   ", medianas: " + cifra(medianas) + ", pequeñas: " + cifra(pequenas) + ")",
               "el marcador dice " + cifra(cifraEn(f, 18)));
    }
    exigir(grandes > 0, "romper alguna roca disparando en todas direcciones", "no se rompe ninguna");
}

int main() {
    objetivo("Cada roca da los puntos de su talla", cobraLoJusto);
}
