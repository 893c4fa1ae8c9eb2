// Memoria: la pantalla es un trozo de una tabla de números.
#include <juego.h>

const int CELDA = 8;      // píxeles de lado
const int COLUMNAS = 32;  // las del campo: de 0 a 31
const int FILAS = 25;     // de 0 a 24
const int PANEL = 33;     // la 32 queda de margen

const int LADO_NAVE = 16;
const int VELOCIDAD_MAXIMA = 3;
const int HUECOS = 10;

const int MS_NAVE = 33;
const int MS_DISPAROS = 50;
const int RETARDO_GIRO = 9;     // en fotogramas
const int RETARDO_DISPARO = 5;  // en fotogramas

// El 0 mira arriba; siguen como las agujas del reloj.
const int ANGULOS = 8;
const int DX[ANGULOS] = {0, 1, 1, 1, 0, -1, -1, -1};
const int DY[ANGULOS] = {-1, -1, 0, 1, 1, 1, 0, -1};
const Texto COHETES[ANGULOS] = {
    "cohete0", "cohete1", "cohete2", "cohete3",
    "cohete4", "cohete5", "cohete6", "cohete7",
};

// Lo que vale el bit de cada interruptor del mando.
const int ARRIBA = 1, ABAJO = 2, IZQUIERDA = 4, DERECHA = 8;
const int FUEGO = 16;
const int REPOSO = 0b11111;

const int BYTES = 16384;      // los que ve el chip de vídeo
const int PANTALLA = 0x0400;  // la primera celda
const int POR_FILA = 40;
const int PUNTERO = 0x07F8;      // elige el dibujo de la nave
const int PRIMER_COHETE = 0x80;  // el dibujo del ángulo 0

const int BOLA[8] = {
    0b00000000,  // ........
    0b00011000,  // ...##...
    0b00100100,  // ..#..#..
    0b01011010,  // .#.##.#.
    0b01011010,  // .#.##.#.
    0b00100100,  // ..#..#..
    0b00011000,  // ...##...
    0b00000000,  // ........
};

struct Nave {
    int x, y;       // su esquina, en píxeles
    int angulo;     // de 0 a 7
    int velocidad;  // píxeles por paso
};

Nave nave = {124, 92, 0, 0};
int mando = REPOSO, mandoAnterior = REPOSO;

// El disparo i ocupa el hueco i de las cuatro tablas.
bool activo[HUECOS];
int columna[HUECOS];
int fila[HUECOS];
int angulo[HUECOS];

char cielo[FILAS][COLUMNAS];
int esperaGiro, esperaDisparo;

int memoria[BYTES];
int ultimaFila = 24;  // con 25 aparece el fallo

int direccionDe(int c, int f) {
    return PANTALLA + POR_FILA * f + c;
}

// Guarda un byte. Si cae en la pantalla, se ve.
void poke(int direccion, int valor) {
    memoria[direccion] = valor;
    int lugar = direccion - PANTALLA;
    if (lugar < 0 || lugar >= POR_FILA * FILAS) return;
    Color color = Color::Pizarra;
    if (valor == '+') color = Color::Azul;
    if (valor == '*') color = Color::Amarillo;
    ponerCelda(lugar % POR_FILA, lugar / POR_FILA, valor,
               color);
}

// Pinta en una celda el trozo de cielo que le toca.
void reponerCielo(int c, int f) {
    char fondo = ' ';
    if (f < FILAS) fondo = cielo[f][c];
    poke(direccionDe(c, f), fondo);
}

// El azar hace de programa y de datos ajenos.
void llenarMemoria() {
    for (int i = 0; i < BYTES; i++) memoria[i] = azar(0, 255);
    for (int i = PANTALLA; i < PUNTERO + 8; i++) poke(i, ' ');
    poke(PUNTERO, PRIMER_COHETE + nave.angulo);
}

void crearCielo() {
    for (int f = 0; f < FILAS; f++) {
        for (int c = 0; c < COLUMNAS; c++) {
            int dado = azar(1, 100);
            cielo[f][c] = ' ';
            if (dado <= 16) cielo[f][c] = '.';
            if (dado <= 2) cielo[f][c] = '+';
            reponerCielo(c, f);
        }
    }
}

// Cada interruptor cerrado pone su bit a 0.
void leerMando() {
    mandoAnterior = mando;
    mando = REPOSO;
    if (pulsada(Tecla::Arriba)) mando -= ARRIBA;
    if (pulsada(Tecla::Abajo)) mando -= ABAJO;
    if (pulsada(Tecla::Izquierda)) mando -= IZQUIERDA;
    if (pulsada(Tecla::Derecha)) mando -= DERECHA;
    if (pulsada(Tecla::Espacio)) mando -= FUEGO;
}

bool accionado(int mascara) {
    return (mando & mascara) == 0;
}

bool recienAccionado(int mascara) {
    return accionado(mascara) && (mandoAnterior & mascara) != 0;
}

void girarNave() {
    int giro = 0;
    if (accionado(DERECHA)) giro++;
    if (accionado(IZQUIERDA)) giro--;
    if (giro == 0) {
        esperaGiro = 0;
        return;
    }
    esperaGiro--;
    if (esperaGiro > 0) return;
    esperaGiro = RETARDO_GIRO;
    nave.angulo = (nave.angulo + giro + ANGULOS) % ANGULOS;
    poke(PUNTERO, PRIMER_COHETE + nave.angulo);
}

int limitar(int valor, int minimo, int maximo) {
    if (valor < minimo) return minimo;
    if (valor > maximo) return maximo;
    return valor;
}

void acelerarNave() {
    int nueva = nave.velocidad;
    if (recienAccionado(ARRIBA)) nueva++;
    if (recienAccionado(ABAJO)) nueva--;
    if (nueva != nave.velocidad)
        sonarTono(220 + 55 * nueva, 60);
    nave.velocidad = limitar(nueva, 0, VELOCIDAD_MAXIMA);
}

void moverNave() {
    int x = nave.x + DX[nave.angulo] * nave.velocidad;
    int y = nave.y + DY[nave.angulo] * nave.velocidad;
    nave.x = limitar(x, 0, COLUMNAS * CELDA - LADO_NAVE);
    nave.y = limitar(y, 0, FILAS * CELDA - LADO_NAVE);
}

// De la esquina de la nave a la celda de su centro.
int celdaCentral(int pixel) {
    return (pixel + LADO_NAVE / 2) / CELDA;
}

// El primer hueco libre, o -1 si no queda ninguno.
int buscarHueco() {
    for (int i = 0; i < HUECOS; i++)
        if (!activo[i]) return i;
    return -1;
}

void pintarDisparo(int i) {
    poke(direccionDe(columna[i], fila[i]), '*');
}

void crearDisparo() {
    int i = buscarHueco();
    if (i == -1) return;
    activo[i] = true;
    columna[i] = celdaCentral(nave.x);
    fila[i] = celdaCentral(nave.y);
    angulo[i] = nave.angulo;
    pintarDisparo(i);
    sonar(Efecto::Disparo);
}

void leerGatillo() {
    if (!accionado(FUEGO)) {
        esperaDisparo = 0;
        return;
    }
    esperaDisparo--;
    if (esperaDisparo > 0) return;
    esperaDisparo = RETARDO_DISPARO;
    crearDisparo();
}

void cambiarUltimaFila() {
    if (ultimaFila == FILAS)
        ultimaFila = FILAS - 1;
    else
        ultimaFila = FILAS;
}

bool enElCampo(int c, int f) {
    return c >= 0 && c < COLUMNAS && f >= 0 && f <= ultimaFila;
}

void borrarDisparo(int i) {
    reponerCielo(columna[i], fila[i]);
}

void moverDisparos() {
    for (int i = 0; i < HUECOS; i++)
        if (activo[i]) borrarDisparo(i);

    for (int i = 0; i < HUECOS; i++) {
        if (!activo[i]) continue;
        columna[i] += DX[angulo[i]];
        fila[i] += DY[angulo[i]];
        activo[i] = enElCampo(columna[i], fila[i]);
        if (activo[i]) pintarDisparo(i);
    }
}

// Lo que no cambia se escribe una sola vez.
void rotularPanel() {
    escribirTexto(PANEL, 1, "Col.", Color::Celeste);
    escribirTexto(PANEL, 2, "Fila", Color::Celeste);
    escribirTexto(PANEL, 4, "MEMORIA", Color::Turquesa);
    escribirTexto(PANEL, 15, "PUNTERO", Color::Turquesa);
    escribirTexto(PANEL, 19, "←→ gira", Color::Gris);
    escribirTexto(PANEL, 20, "↑↓ vel.", Color::Gris);
    escribirTexto(PANEL, 22, "Espacio", Color::Gris);
    escribirTexto(PANEL, 23, "dispara", Color::Gris);
}

// Un número en hexadecimal, de la última cifra a la primera.
void escribirHex(int c, int f, int n, int cifras, Color color) {
    const char CIFRAS[] = "0123456789ABCDEF";
    for (int i = cifras - 1; i >= 0; i--) {
        ponerCelda(c + i, f, CIFRAS[n % 16], color);
        n /= 16;
    }
}

void escribirByte(int f, int direccion, Color color) {
    escribirHex(PANEL, f, direccion, 4, color);
    if (memoria[direccion] == '*') color = Color::Amarillo;
    escribirHex(PANEL + 5, f, memoria[direccion], 2, color);
}

// El byte que hay bajo la nave y cuatro a cada lado.
void escribirPanel() {
    int c = celdaCentral(nave.x), f = celdaCentral(nave.y);
    escribirNumero(PANEL + 5, 1, c, 2);
    escribirNumero(PANEL + 5, 2, f, 2);
    for (int i = -4; i <= 4; i++)
        escribirByte(9 + i, direccionDe(c, f) + i, Color::Gris);
    escribirByte(9, direccionDe(c, f), Color::Blanco);
    escribirByte(16, PUNTERO, Color::Rosa);
}

// De $0400 a $07FF en una sola línea: 4 bytes por píxel.
void dibujarCinta() {
    dibujarRectangulo(0, 200, 320, 40, Color::Noche);
    dibujarRectangulo(0, 205, 250, 10, Color::Pizarra);
    dibujarRectangulo(254, 205, 2, 10, Color::Rosa);
    for (int i = 0; i < 1024; i++)
        if (memoria[PANTALLA + i] == '*')
            dibujarRectangulo(i / 4, 203, 1, 14,
                              Color::Amarillo);
    dibujarTexto(0, 219, "$0400", Color::Celeste);
    dibujarTexto(216, 219, "$07FF", Color::Celeste);
    dibujarTexto(64, 230, "F: última fila", Color::Gris);
    dibujarNumero(184, 230, ultimaFila);
}

// 63 bytes cualesquiera, leídos como un sprite de 24 × 21.
void dibujarGarabato(int direccion) {
    for (int i = 0; i < 63; i++) {
        int x = nave.x + i % 3 * 8, y = nave.y + i / 3;
        for (int mascara = 128; mascara > 0; mascara /= 2) {
            if ((memoria[direccion + i] & mascara) != 0)
                dibujarPunto(x, y, Color::Rosa);
            x++;
        }
    }
}

// La llama sale por detrás y crece con la velocidad.
void dibujarLlama() {
    int temblor = numeroDeFotograma() / 4 % 2;
    for (int i = 0; i < nave.velocidad; i++) {
        int atras = 5 + 3 * i + temblor;
        int x =
            nave.x + LADO_NAVE / 2 - DX[nave.angulo] * atras;
        int y =
            nave.y + LADO_NAVE / 2 - DY[nave.angulo] * atras;
        dibujarCirculo(x, y, 3 - i, Color::Naranja);
    }
}

void dibujarNave() {
    dibujarLlama();
    int cohete = memoria[PUNTERO] - PRIMER_COHETE;
    if (cohete >= 0 && cohete < ANGULOS)
        dibujarSprite(COHETES[cohete], nave.x, nave.y);
    else
        dibujarGarabato(memoria[PUNTERO] * 64);
}

void dibujar() {
    escribirPanel();
    dibujarRectangulo(COLUMNAS * CELDA, 0, 1, FILAS * CELDA,
                      Color::Azul);
    dibujarNave();
    dibujarCinta();
}

int main() {
    usarCeldas(40);
    usarPantalla(320, 240);  // deja sitio para la cinta
    pintarFondo(Color::Negro);
    definirCaracter('*', BOLA);
    llenarMemoria();
    crearCielo();
    rotularPanel();
    Temporizador pasoNave("nave", MS_NAVE);
    Temporizador pasoDisparos("disparos", MS_DISPAROS);

    while (siguienteFotograma()) {
        if (recienPulsada(Tecla::F)) cambiarUltimaFila();
        leerMando();
        girarNave();
        acelerarNave();
        if (pasoNave.toca()) moverNave();
        if (pasoDisparos.toca()) moverDisparos();
        leerGatillo();
        dibujar();
    }
}
