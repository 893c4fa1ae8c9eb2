// Tu juego. Cambia lo que quieras: F1 explica cada nombre.
#include <juego.h>

const int VELOCIDAD = 2;  // píxeles por fotograma

// Los DATOS: todo lo que el juego tiene que recordar.
int x = 152, y = 140;
int xPremio = 156, yPremio = 60;
int puntos = 0;

// La ENTRADA: aquí van las teclas y el ratón.
void leerEntrada() {
    if (pulsada(Tecla::Izquierda) && x > 0) x -= VELOCIDAD;
    if (pulsada(Tecla::Derecha) && x < 304) x += VELOCIDAD;
    if (pulsada(Tecla::Arriba) && y > 0) y -= VELOCIDAD;
    if (pulsada(Tecla::Abajo) && y < 184) y += VELOCIDAD;
}

// La ACTUALIZACIÓN: aquí van las reglas y los choques.
void actualizar() {
    Caja nave = cajaDeSprite("nave", x, y);
    Caja premio = cajaDeSprite("vida", xPremio, yPremio);
    if (chocan(nave, premio)) {
        puntos++;
        xPremio = azar(10, 300);
        yPremio = azar(24, 170);
        sonar(Efecto::Premio);
    }
}

// El DIBUJO: lo último que dibujas queda encima.
void dibujar() {
    pintarFondo(Color::Noche);
    dibujarSprite("vida", xPremio, yPremio);
    dibujarSprite("nave", x, y);
    dibujarTexto(8, 8, "PUNTOS", Color::Celeste);
    dibujarNumero(64, 8, puntos);
    dibujarTextoCentrado(188, "Flechas: mover", Color::Gris);
}

int main() {
    while (siguienteFotograma()) {
        leerEntrada();
        actualizar();
        dibujar();
    }
}
