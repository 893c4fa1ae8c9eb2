#include <juego.h>

const Color TINTA = Color::Rojo;
int x = 100;
int clics = 0;

void dibujar() {
    dibujarRectangulo(x, 80, 40, 40, TINTA);
    dibujarNumero(0, 0, x);
    dibujarNumero(0, 10, clics);
}

int main() {
    while (siguienteFotograma()) {
        if (pulsada(Tecla::Derecha)) x = 200;
        if (recienPulsada(Tecla::Raton)) clics++;
        dibujar();
    }
}
