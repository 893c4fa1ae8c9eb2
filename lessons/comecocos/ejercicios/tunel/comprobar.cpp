#include <comprobar.h>

Celda comecocos(const Fotograma& f) {
    auto celdas = f.celdasCon('C');
    f.exigir(celdas.size() == 1, "ver un comecocos", "hay " + cifra(celdas.size()));
    return celdas[0];
}

// Cada paso dura diez fotogramas, y del centro a una boca hay nueve.
void cruza() {
    int sentido = semilla() == 1 ? 1 : -1;
    tocar(sentido == 1 ? Tecla::Derecha : Tecla::Izquierda);
    avanzar(85);
    for (int paso = 9; paso <= 12; paso++) {
        Celda jugador = comecocos(avanzar(10));
        int columna = jugador.columna / 2, fila = jugador.fila / 2 - 1;
        exigirCerca(columna, (9 + sentido * paso + 19) % 19, 0,
                    "la columna del comecocos tras " + cifra(paso) + " pasos");
        exigirCerca(fila, 7, 0, "la fila del comecocos");
    }
    // Sigue dando vueltas, para que los fantasmas lo persigan hasta las bocas.
    for (int i = 0; i < 12; i++) {
        tocar(Tecla::Intro);
        Fotograma f = avanzar(500);
        comecocos(f);
        exigir(f.celdasCon('F').size() <= 3, "ver tres fantasmas como mucho",
               "hay " + cifra(f.celdasCon('F').size()));
    }
}

void frena() {
    pulsar(Tecla::Abajo);
    exigirCerca(comecocos(avanzar(60)).fila / 2 - 1, 9, 0,
                "la fila del comecocos al topar con el muro de abajo");
}

int main() {
    objetivo("El túnel se cruza en los dos sentidos", cruza, 2);
    requisito("Las paredes siguen cortando el paso", frena);
}
