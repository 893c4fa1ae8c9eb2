// Marciano, paso a: sprites en la pantalla.
#include <juego.h>

const int ANCHO = 320;
const int ALTO = 200;
const int LADO = 16;  // de una casilla de la hoja
const int TECHO = 20;
const int SUELO = 166;
const int X_SALIDA = 225;  // donde aparece el marciano
const int Y_NAVE = 154;
const int ESTRELLAS = 24;

float xMarciano = X_SALIDA;
float yMarciano = TECHO;
float xNave = (ANCHO - LADO) / 2;

void dibujarCielo() {
    pintarFondo(Color::Negro);
    // Estas cuentas solo desperdigan las estrellas.
    for (int i = 1; i <= ESTRELLAS; i++) {
        int x = i * 131 % ANCHO;
        int y = 14 + i * i * 17 % 127;
        dibujarPunto(x, y, Color::Pizarra);
    }
    dibujarCirculo(62, 62, 30, Color::Noche);
    dibujarCirculo(73, 55, 26, Color::Negro);
}

void dibujarMonte(float x, float altura) {
    dibujarTriangulo({x - 2 * altura, SUELO},
                     {x, SUELO - altura},
                     {x + 2 * altura, SUELO}, Color::Noche);
}

void dibujarPaisaje() {
    dibujarCielo();
    dibujarMonte(30, 22);
    dibujarMonte(95, 14);
    dibujarMonte(225, 18);
    dibujarMonte(290, 30);
    dibujarRectangulo(0, SUELO, ANCHO, ALTO - SUELO,
                      Color::Noche);
    dibujarRectangulo(0, SUELO, ANCHO, 2, Color::Morado);
}

void dibujarMarciano() {
    dibujarSprite("marciano", xMarciano, yMarciano);
}

void dibujarNave() {
    dibujarSprite("nave", xNave, Y_NAVE);
}

// Un sprite ampliado, con el borde de su casilla.
void dibujarLupa(float x, float y, int escala) {
    int lado = LADO * escala;
    dibujarMarco(x, y, lado, lado, Color::Gris);
    dibujarSprite("marciano", x, y, escala);
}

void dibujarHoja() {
    dibujarRectangulo(28, 40, 264, 104, Color::Pizarra);
    dibujarHojaDeSprites(32, 44, 2);
}

void dibujarRotulos() {
    dibujarTextoCentrado(180, "Mantén Espacio: ver la hoja",
                         Color::Celeste);
}

void dibujar() {
    dibujarPaisaje();
    dibujarMarciano();
    dibujarNave();
    dibujarRotulos();
}

int main() {
    while (siguienteFotograma()) {
        dibujar();
        if (pulsada(Tecla::Espacio)) {
            dibujarHoja();
        } else {
            dibujarLupa(120, 48, 5);
        }
    }
}
