#include <comprobar.h>

void daUnPaso() {
    std::vector<Llamada> llamadas;
    for (int dx : {4, -1, 0, 1, -7}) {
        for (int dy : {-5, 0, 1}) {
            std::string paso =
                "perseguir({13, 9, 0, 0}, {" + cifra(13 + dx) + ", " + cifra(9 + dy) + ", 0, 0})";
            llamadas.push_back({paso + ".columna", 13.0 + (dx > 0) - (dx < 0)});
            llamadas.push_back({paso + ".fila", 9.0 + (dy > 0) - (dy < 0)});
        }
    }
    exigirLlamadas(llamadas);
}

// Las celdas que le faltan al fantasma para llegar al héroe, que sigue en la columna 6.
int leFaltan(const Fotograma& f) {
    for (const Celda& c : f.celdasCon('F'))
        if (c.fila > 2 && c.fila < 22) return c.columna - 6;
    return 0;
}

void exigirLibre(const Fotograma& f, const std::string& cuando) {
    f.exigir(!f.dice("ATRAPARON"), "seguir jugando " + cuando, "ya te han atrapado");
}

// El fantasma sale a 12 celdas del héroe y da un paso cada 30 fotogramas.
void acecha() {
    int pasos = semilla() == 1 ? 4 : 11;
    Fotograma f = avanzar(30 * pasos + 5);
    exigirLibre(f, "hasta que llegara el fantasma");
    exigirCerca(leFaltan(f) + 6, 18 - pasos, 0, "la columna del fantasma tras " + cifra(pasos) + " turnos");
    tocar(Tecla::Espacio);
    exigir(leFaltan(avanzar(70)) == 12 - pasos, "que el destello paralizara al fantasma", "se ha movido");
    if (pasos == 11) {
        pulsar(Tecla::Derecha);
        avanzar(5);
        soltar(Tecla::Derecha);
        exigirLibre(avanzar(10), "al tocar a un fantasma asustado");
    }
    exigir(avanzar(100 + 30 * (12 - pasos)).dice("ATRAPARON"),
           "que el fantasma te atrapara al pasar el susto", "la partida sigue");
}

int main() {
    objetivo("«perseguir» da un paso hacia la presa", daUnPaso, 1);
    objetivo("El fantasma te atrapa, salvo durante un destello", acecha, 2);
}
