#include <comprobar.h>

// Una ronda dura cinco pasos del marciano. El disparo le llega entre el cuarto y el quinto.
const int RONDA = 105;
const int X_BLANCO = 237;

// Devuelve el fotograma en que el disparo ya está a la altura del marciano.
Fotograma dispararDesviado(int desvio, int ronda) {
    tocar(Tecla::Intro);
    pulsar(Tecla::Derecha);
    Fotograma f = avanzar((X_BLANCO + desvio - 152) * 0.6 - 2);
    for (int i = 0; i < 5 && f.sprite("nave").x < X_BLANCO + desvio; i++) f = avanzar();
    soltar(Tecla::Derecha);
    avanzar(ronda * RONDA + 59 - f.numero);
    tocar(Tecla::Espacio);
    return avanzar(34);
}

void esJusto() {
    usarCapa(Capa::Cajas);
    int signo = semilla() == 1 ? 1 : -1;
    std::string lado = signo == 1 ? "derecha" : "izquierda";
    Fotograma dentro = dispararDesviado(5 * signo, 0);
    dentro.exigir(avanzar(RONDA - dentro.numero).numeroTras("PUNTOS") == 10,
                  "que un disparo en la parte " + lado + " del marciano diera 10 puntos", "no los da");
    Fotograma fuera = dispararDesviado(7 * signo, 1);
    fuera.exigir(avanzar(10).numeroTras("PUNTOS") == 0,
                 "que el marciano se salvara de un disparo que pasa justo por su " + lado, "explota");
}

void aciertaDeLleno() {
    dispararDesviado(-1, 0);
    exigirCerca(avanzar(10).numeroTras("PUNTOS"), 10, 0, "el marcador, tras darle de lleno,");
}

int main() {
    objetivo("El marciano cae solo si el disparo lo toca", esJusto, 2);
    requisito("Un disparo de lleno sigue acertando", aciertaDeLleno);
}
