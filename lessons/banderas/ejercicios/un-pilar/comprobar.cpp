#include <comprobar.h>

bool esDelPilar(int columna, int fila) {
    return columna >= 5 && columna <= 7 && fila >= 16 && fila <= 17;
}

void hayPilar() {
    usarCapa(Capa::Cajas);
    Fotograma f = avanzar();
    for (int fila = 15; fila <= 21; fila++) {
        for (int columna = 3; columna <= 11; columna++) {
            bool muro = f.celda(columna, fila) == '#';
            std::string lugar = " en la columna " + cifra(columna) + ", fila " + cifra(fila);
            exigir(muro == esDelPilar(columna, fila), (muro ? "una celda libre" : "un ladrillo") + lugar,
                   muro ? "hay un ladrillo" : "no lo hay");
        }
    }
    // Cada semilla sube por una columna del pilar.
    if (semilla() > 1) pulsar(semilla() == 2 ? Tecla::Izquierda : Tecla::Derecha);
    avanzar(5);
    soltar(Tecla::Izquierda);
    soltar(Tecla::Derecha);
    pulsar(Tecla::Arriba);
    auto heroe = avanzar(26).celdasCon('@');
    exigir(!heroe.empty() && heroe[0].fila == 18, "que el pilar detuviera al héroe en la fila 18",
           heroe.empty() ? "no se le ve" : "está en la " + cifra(heroe[0].fila));
}

void siguenLosMuros() {
    int ladrillos = 0;
    for (const Celda& c : avanzar().celdasCon('#'))
        if (!esDelPilar(c.columna, c.fila)) ladrillos++;
    exigirCerca(ladrillos, 150, 0, "el número de ladrillos fuera del pilar");
}

int main() {
    objetivo("El pilar se ve y corta el paso", hayPilar);
    requisito("Los demás muros no cambian", siguenLosMuros);
}
