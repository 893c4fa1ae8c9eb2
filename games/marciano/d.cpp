// Marciano, paso d: un disparo que acierta.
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

const int MS_DISPARO = 25;
const int PASO_DISPARO = 6;
const int FIN_DISPARO = 12;  // justo bajo el marcador
const int PREMIO = 10;
const int DURACION_EXPLOSION = 16;  // en fotogramas

const Texto POSES[2] = {"marciano", "marciano2"};

struct Disparo {
    float x;
    float y;
    bool activo;
};

struct Explosion {
    float x;
    float y;
    int resto;  // fotogramas que le quedan
};

float xMarciano;
float yMarciano;
int sentido;  // 1: a la derecha; -1: a la izquierda
int pose;     // 0 o 1
float xNave;
Disparo disparo;
Explosion explosion;
int puntos;

void empezar() {
    xMarciano = X_SALIDA;
    yMarciano = TECHO;
    sentido = 1;
    pose = 0;
    xNave = (ANCHO - LADO) / 2;
    disparo.activo = false;
    explosion.resto = 0;
    puntos = 0;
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

void disparar() {
    if (disparo.activo) return;
    disparo = {xNave, Y_NAVE, true};
    sonar(Efecto::Disparo);
}

void moverDisparo() {
    if (!disparo.activo) return;
    disparo.y -= PASO_DISPARO;
    if (disparo.y < FIN_DISPARO) disparo.activo = false;
}

Caja cajaDelDisparo() {
    return cajaDeSprite("disparo", disparo.x, disparo.y);
}

Caja cajaDelMarciano() {
    return cajaDeSprite(POSES[pose], xMarciano, yMarciano);
}

void derribar() {
    explosion = {xMarciano, yMarciano, DURACION_EXPLOSION};
    disparo.activo = false;
    puntos += PREMIO;
    sonar(Efecto::Explosion);
    // Otro marciano toma el relevo.
    xMarciano = azar(X_MINIMA, X_MAXIMA);
    yMarciano = TECHO;
}

void comprobarImpacto() {
    if (!disparo.activo) return;
    if (chocan(cajaDelDisparo(), cajaDelMarciano())) derribar();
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
    mostrarCaja(cajaDelMarciano());
}

void dibujarNave() {
    dibujarSprite("nave", xNave, Y_NAVE);
}

void dibujarDisparo() {
    if (!disparo.activo) return;
    dibujarSprite("disparo", disparo.x, disparo.y);
    mostrarCaja(cajaDelDisparo());
    float centro = disparo.x + LADO / 2;
    mostrarTrayectoria({centro, disparo.y},
                       {centro, FIN_DISPARO});
}

void dibujarExplosion() {
    if (explosion.resto > DURACION_EXPLOSION / 2) {
        dibujarSprite("explosion", explosion.x, explosion.y);
    } else if (explosion.resto > 0) {
        dibujarSprite("explosion2", explosion.x, explosion.y);
    }
}

void dibujarRotulos() {
    dibujarTexto(MARGEN, 3, "PUNTOS", Color::Gris);
    dibujarNumero(MARGEN + 56, 3, puntos, Color::Amarillo);
    dibujarTextoCentrado(175, "← →: mover   Espacio: disparar",
                         Color::Celeste);
    dibujarTextoCentrado(187, "Intro: empezar", Color::Gris);
}

void dibujar() {
    dibujarPaisaje();
    dibujarMarciano();
    dibujarDisparo();
    dibujarNave();
    dibujarExplosion();
    dibujarRotulos();
}

int main() {
    Temporizador relojMarciano("marciano", MS_MARCIANO);
    Temporizador relojNave("nave", MS_NAVE);
    Temporizador relojDisparo("disparo", MS_DISPARO);
    empezar();

    while (siguienteFotograma()) {
        if (recienPulsada(Tecla::Intro)) empezar();
        if (pulsada(Tecla::Espacio)) disparar();
        if (relojMarciano.toca()) moverMarciano();
        if (relojNave.toca()) moverNave();
        if (relojDisparo.toca()) moverDisparo();
        comprobarImpacto();
        if (explosion.resto > 0) explosion.resto--;
        dibujar();
    }
}
