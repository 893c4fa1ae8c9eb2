// Marciano, paso c: la nave, con su propio reloj.
#include <juego.h>

const int ANCHO = 320;
const int ALTO = 200;
const int LADO = 16;  // de una casilla de la hoja
const int TECHO = 20;
const int SUELO = 166;
const int X_SALIDA = 225;  // donde aparece el marciano
const int Y_NAVE = 154;
const int ESTRELLAS = 24;

const int MARGEN = 25;
const int X_MINIMA = MARGEN;
const int X_MAXIMA = ANCHO - MARGEN - LADO;
const int Y_INVASION = 150;

const int MS_MARCIANO = 350;
const int PASO_MARCIANO = 3;
const int BAJADA = 7;

const int MS_NAVE = 20;
const int PASO_NAVE = 2;

const Texto POSES[2] = {"marciano", "marciano2"};

float xMarciano;
float yMarciano;
int sentido;  // 1: a la derecha; -1: a la izquierda
int pose;     // 0 o 1
float xNave;

void empezar() {
    xMarciano = X_SALIDA;
    yMarciano = TECHO;
    sentido = 1;
    pose = 0;
    xNave = (ANCHO - LADO) / 2;
}

bool cabe(float x) {
    return x >= X_MINIMA && x <= X_MAXIMA;
}

void moverMarciano() {
    float avance = sentido * PASO_MARCIANO;
    if (cabe(xMarciano + avance)) {
        xMarciano += avance;
    } else {
        sentido = -sentido;
        yMarciano += BAJADA;
    }
    pose = 1 - pose;
    if (yMarciano > Y_INVASION) yMarciano = TECHO;
}

void moverNave() {
    float destino = xNave;
    if (pulsada(Tecla::Izquierda)) destino -= PASO_NAVE;
    if (pulsada(Tecla::Derecha)) destino += PASO_NAVE;
    if (cabe(destino)) xNave = destino;
}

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
    dibujarSprite(POSES[pose], xMarciano, yMarciano);
}

void dibujarNave() {
    dibujarSprite("nave", xNave, Y_NAVE);
}

void dibujarRotulos() {
    dibujarTextoCentrado(180, "← →: mover   Intro: empezar",
                         Color::Celeste);
}

void dibujar() {
    dibujarPaisaje();
    dibujarMarciano();
    dibujarNave();
    dibujarRotulos();
}

int main() {
    Temporizador relojMarciano("marciano", MS_MARCIANO);
    Temporizador relojNave("nave", MS_NAVE);
    empezar();

    while (siguienteFotograma()) {
        if (recienPulsada(Tecla::Intro)) empezar();
        if (relojMarciano.toca()) moverMarciano();
        if (relojNave.toca()) moverNave();
        dibujar();
    }
}
