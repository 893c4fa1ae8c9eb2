#include <comprobar.h>

void mirarLaEsquina(const Fotograma& f) {
    std::vector<Dibujo> platillos;
    for (const Dibujo& d : f.sprites("platillo")) {
        bool esDeLaHoja = d.ancho == 32 && d.y >= 44;
        if (!esDeLaHoja) platillos.push_back(d);
    }
    exigir(platillos.size() == 1, "ver un platillo", "hay " + cifra(platillos.size()));
    exigirCerca(platillos[0].ancho, 16, 0, "el ancho del platillo");
    exigirCerca(platillos[0].x + 16, 320, 0.4, "la x del lado derecho de su casilla");
    exigirCerca(platillos[0].y, 0, 0.4, "la y del platillo");
}

void estaSiempre() {
    mirarLaEsquina(avanzar(semilla()));
    pulsar(Tecla::Espacio);
    mirarLaEsquina(avanzar(10 * semilla()));
    soltar(Tecla::Espacio);
    mirarLaEsquina(avanzar(100 * semilla()));
}

void sigueLaNave() {
    exigirCerca(avanzar().sprite("nave").x, 152, 0, "la x de la nave");
}

int main() {
    objetivo("El platillo está siempre en su esquina", estaSiempre, 2);
    requisito("La nave sigue en su sitio", sigueLaNave);
}
