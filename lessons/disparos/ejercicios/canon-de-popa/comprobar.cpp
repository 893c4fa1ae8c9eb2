#include <comprobar.h>

int signo(int n) {
    return (n > 0) - (n < 0);
}

void disparaHaciaAtras() {
    const int DX[] = {0, 1, 1, 1, 0, -1, -1, -1}, DY[] = {-1, -1, 0, 1, 1, 1, 0, -1};
    usarCapa(Capa::Trayectorias);
    for (int giros = 0; giros < 8; giros++) {
        int angulo = semilla() == 1 ? giros : (8 - giros) % 8;
        tocar(Tecla::Espacio);
        Fotograma f = avanzar(15);
        exigirCerca(f.numeroTras("Áng."), angulo, 0, "el ángulo de la nave tras disparar");
        auto disparos = f.celdasCon(U'•');
        exigir(disparos.size() == 1, "ver un disparo", "hay " + cifra(disparos.size()));
        int dc = disparos[0].columna - 16, df = disparos[0].fila - 12;
        exigir(signo(dc) == -DX[angulo] && signo(df) == -DY[angulo],
               "que con el ángulo " + cifra(angulo) + " el disparo saliera hacia atrás",
               "va de la celda (16, 12) a la (" + cifra(16 + dc) + ", " + cifra(12 + df) + ")");
        tocar(semilla() == 1 ? Tecla::Derecha : Tecla::Izquierda);
        avanzar(60);
    }
}

int main() {
    objetivo("Los disparos salen hacia atrás en los ocho ángulos", disparaHaciaAtras, 2);
}
