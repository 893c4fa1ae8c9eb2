#include <juego.h>

int main() {
    Temporizador paso("paso", 100);
    int pasos = 0;
    while (siguienteFotograma()) {
        if (paso.toca()) pasos++;
        dibujarNumero(0, 0, pasos);
    }
}
