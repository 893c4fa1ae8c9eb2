// Una pelota que cruza la pantalla.
#include <juego.h>

const float RADIO = 8;

float x = 160;
float velocidad = 2;

void mover() {
    x += velocidad;
    if (x > 320) x = 0;
}

int main() {
    x = azar(40, 160);
    pintarFondo(Color::Noche);
    while (siguienteFotograma()) {
        mover();
        dibujarCirculo(x, 100, RADIO, Color::Amarillo);
    }
}
