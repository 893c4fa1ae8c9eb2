#include <comprobar.h>

float avanceEn(int fotogramas) {
    float antes = avanzar().sprite("nave").x;
    return avanzar(fotogramas).sprite("nave").x - antes;
}

void correElDoble() {
    int signo = semilla() == 1 ? 1 : -1;
    pulsar(Tecla::Arriba);
    exigirCerca(avanceEn(6), 0, 0, "el avance con el turbo y sin flechas");
    pulsar(signo == 1 ? Tecla::Derecha : Tecla::Izquierda);
    exigirCerca(signo * avanceEn(18), 60, 3, "el avance con turbo en 0.3 segundos");
    soltar(Tecla::Arriba);
    exigirCerca(signo * avanceEn(18), 30, 2, "el avance en 0.3 segundos, tras soltar el turbo,");
}

void respetaLosMargenes() {
    pulsar(Tecla::Arriba);
    for (Tecla flecha : {Tecla::Izquierda, Tecla::Derecha}) {
        pulsar(flecha);
        float x = avanzar(180).sprite("nave").x;
        exigir(x >= 25 && x <= 279, "que la x de la nave se quedara entre 25 y 279", "llega a " + cifra(x));
        soltar(flecha);
    }
}

int main() {
    objetivo("El turbo duplica la velocidad hacia los dos lados", correElDoble, 2);
    requisito("La nave no pasa de los márgenes", respetaLosMargenes);
}
