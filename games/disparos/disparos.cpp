// Disparos: la nave es un sprite; sus disparos, caracteres.
#include <juego.h>

const int CELDA = 8;      // píxeles de lado
const int COLUMNAS = 32;  // las del campo: de 0 a 31
const int FILAS = 25;     // de 0 a 24
const int PANEL = 33;     // la 32 queda de margen

const int LADO_NAVE = 16;
const int VELOCIDAD_MAXIMA = 3;
const int HUECOS = 10;
const int CABEN_EN_PANEL = 10;

const int MS_NAVE = 33;
const int MS_DISPAROS = 50;
const int RETARDO_GIRO = 9;     // en fotogramas
const int RETARDO_DISPARO = 5;  // en fotogramas
const int DURACION_AVISO = 40;  // en fotogramas

// El 0 mira arriba; siguen como las agujas del reloj.
const int ANGULOS = 8;
const int DX[ANGULOS] = {0, 1, 1, 1, 0, -1, -1, -1};
const int DY[ANGULOS] = {-1, -1, 0, 1, 1, 1, 0, -1};
const Texto FLECHAS[ANGULOS] = {"↑", "↗", "→", "↘",
                                "↓", "↙", "←", "↖"};
const Texto COHETES[ANGULOS] = {
    "cohete0", "cohete1", "cohete2", "cohete3",
    "cohete4", "cohete5", "cohete6", "cohete7",
};

// Lo que vale el bit de cada interruptor del mando.
const int ARRIBA = 1, ABAJO = 2, IZQUIERDA = 4, DERECHA = 8;
const int FUEGO = 16;
const int REPOSO = 0b11111;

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
int esperaGiro, esperaDisparo, aviso;

// Pinta en una celda el trozo de cielo que le toca.
void reponerCielo(int c, int f) {
    Color color = Color::Pizarra;
    if (cielo[f][c] == '+') color = Color::Azul;
    ponerCelda(c, f, cielo[f][c], color);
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
    ponerCelda(columna[i], fila[i], U'•', Color::Amarillo);
}

void crearDisparo() {
    int i = buscarHueco();
    if (i == -1) {
        aviso = DURACION_AVISO;
        sonarTono(110, 30);
        return;
    }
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

bool enElCampo(int c, int f) {
    return c >= 0 && c < COLUMNAS && f >= 0 && f < FILAS;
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
    escribirTexto(PANEL, 1, "X", Color::Celeste);
    escribirTexto(PANEL, 2, "Y", Color::Celeste);
    escribirTexto(PANEL, 3, "Vel.", Color::Celeste);
    escribirTexto(PANEL, 4, "Áng.", Color::Celeste);
    escribirTexto(PANEL, 6, "HUECOS", Color::Turquesa);
    escribirTexto(PANEL, 7, "i  c  f", Color::Celeste);
    escribirTexto(PANEL, 19, "←→ gira", Color::Gris);
    escribirTexto(PANEL, 20, "↑↓ vel.", Color::Gris);
    escribirTexto(PANEL, 22, "Espacio", Color::Gris);
    escribirTexto(PANEL, 23, "dispara", Color::Gris);
}

void escribirHueco(int i) {
    int f = 8 + i;
    if (activo[i]) {
        escribirNumero(PANEL, f, i, 1);
        escribirTexto(PANEL + 1, f, FLECHAS[angulo[i]],
                      Color::Naranja);
        escribirNumero(PANEL + 2, f, columna[i], 2,
                       Color::Amarillo);
        escribirNumero(PANEL + 4, f, fila[i], 3,
                       Color::Amarillo);
    } else {
        escribirNumero(PANEL, f, i, 1, Color::Gris);
        escribirTexto(PANEL + 1, f, " libre", Color::Gris);
    }
}

void escribirPanel() {
    escribirNumero(PANEL + 4, 1, nave.x, 3);
    escribirNumero(PANEL + 4, 2, nave.y, 3);
    escribirNumero(PANEL + 6, 3, nave.velocidad, 1);
    escribirNumero(PANEL + 6, 4, nave.angulo, 1);
    for (int i = 0; i < HUECOS && i < CABEN_EN_PANEL; i++)
        escribirHueco(i);
}

Punto centroDeCelda(float c, float f) {
    return {c * CELDA + CELDA / 2, f * CELDA + CELDA / 2};
}

// La celda de salida y tres pasos de cada disparo.
void mostrarCapas() {
    float x = celdaCentral(nave.x) * CELDA;
    float y = celdaCentral(nave.y) * CELDA;
    mostrarCaja({x, y, CELDA, CELDA});
    for (int i = 0; i < HUECOS; i++) {
        if (!activo[i]) continue;
        int c = columna[i] + 3 * DX[angulo[i]];
        int f = fila[i] + 3 * DY[angulo[i]];
        mostrarTrayectoria(centroDeCelda(columna[i], fila[i]),
                           centroDeCelda(c, f));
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
    dibujarSprite(COHETES[nave.angulo], nave.x, nave.y);
}

void dibujar() {
    escribirPanel();
    dibujarRectangulo(COLUMNAS * CELDA, 0, 1, FILAS * CELDA,
                      Color::Azul);
    dibujarNave();
    if (aviso > 0) {
        dibujarRectangulo(48, 4, 160, 15, Color::Rojo);
        dibujarTexto(56, 8, "¡NO QUEDAN HUECOS!");
    }
}

int main() {
    usarCeldas(40);
    pintarFondo(Color::Negro);
    crearCielo();
    rotularPanel();
    Temporizador pasoNave("nave", MS_NAVE);
    Temporizador pasoDisparos("disparos", MS_DISPAROS);

    while (siguienteFotograma()) {
        leerMando();
        girarNave();
        acelerarNave();
        if (pasoNave.toca()) moverNave();
        if (pasoDisparos.toca()) moverDisparos();
        leerGatillo();
        dibujar();
        mostrarCapas();
        if (aviso > 0) aviso--;
    }
}
