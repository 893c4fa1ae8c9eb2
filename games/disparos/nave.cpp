// La nave: ocho ángulos, cuatro velocidades y un mando.
#include <juego.h>

const int CELDA = 8;      // píxeles de lado
const int COLUMNAS = 32;  // las del campo: de 0 a 31
const int FILAS = 25;     // de 0 a 24
const int PANEL = 33;     // la 32 queda de margen

const int LADO_NAVE = 16;
const int VELOCIDAD_MAXIMA = 3;

const int MS_NAVE = 33;
const int RETARDO_GIRO = 9;  // en fotogramas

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

struct Nave {
    int x, y;       // su esquina, en píxeles
    int angulo;     // de 0 a 7
    int velocidad;  // píxeles por paso
};

Nave nave = {124, 92, 0, 0};
int mando = REPOSO, mandoAnterior = REPOSO;

Circulo baliza = {132, 36, 6};
int balizas;  // las recogidas
int esperaGiro;

void crearCielo() {
    for (int f = 0; f < FILAS; f++) {
        for (int c = 0; c < COLUMNAS; c++) {
            int dado = azar(1, 100);
            if (dado <= 16)
                ponerCelda(c, f, '.', Color::Pizarra);
            if (dado <= 2) ponerCelda(c, f, '+', Color::Azul);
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

void recogerBaliza() {
    float radio = LADO_NAVE / 2;
    Circulo casco = {nave.x + radio, nave.y + radio, radio};
    if (!chocan(casco, baliza)) return;
    balizas++;
    baliza.x = azar(LADO_NAVE, COLUMNAS * CELDA - LADO_NAVE);
    baliza.y = azar(LADO_NAVE, FILAS * CELDA - LADO_NAVE);
    sonar(Efecto::Premio);
}

// Lo que no cambia se escribe una sola vez.
void rotularPanel() {
    escribirTexto(PANEL, 1, "X", Color::Celeste);
    escribirTexto(PANEL, 2, "Y", Color::Celeste);
    escribirTexto(PANEL, 3, "Vel.", Color::Celeste);
    escribirTexto(PANEL, 4, "Áng.", Color::Celeste);
    escribirTexto(PANEL, 6, "MANDO", Color::Turquesa);
    escribirTexto(PANEL, 8, "F→←↓↑", Color::Celeste);
    escribirTexto(PANEL, 11, "Vale", Color::Celeste);
    escribirTexto(PANEL, 14, "BALIZAS", Color::Turquesa);
    escribirTexto(PANEL, 19, "←→ gira", Color::Gris);
    escribirTexto(PANEL, 20, "↑↓ vel.", Color::Gris);
    escribirTexto(PANEL, 22, "Espacio", Color::Gris);
    escribirTexto(PANEL, 23, "bit F", Color::Gris);
}

// Los cinco bits, del que vale 16 al que vale 1.
void escribirMando() {
    int c = PANEL;
    for (int mascara = FUEGO; mascara > 0; mascara /= 2) {
        if (accionado(mascara))
            ponerCelda(c, 9, '0', Color::Naranja);
        else
            ponerCelda(c, 9, '1');
        c++;
    }
    escribirNumero(PANEL + 5, 11, mando, 2);
}

void escribirPanel() {
    escribirNumero(PANEL + 4, 1, nave.x, 3);
    escribirNumero(PANEL + 4, 2, nave.y, 3);
    escribirNumero(PANEL + 6, 3, nave.velocidad, 1);
    escribirNumero(PANEL + 6, 4, nave.angulo, 1);
    escribirMando();
    escribirNumero(PANEL, 16, balizas, 7, Color::Amarillo);
}

// Adónde llegará el centro de la nave en quince pasos.
void mostrarCapas() {
    if (nave.velocidad == 0) return;
    float x = nave.x + LADO_NAVE / 2;
    float y = nave.y + LADO_NAVE / 2;
    int avance = 15 * nave.velocidad;
    mostrarTrayectoria({x, y}, {x + DX[nave.angulo] * avance,
                                y + DY[nave.angulo] * avance});
}

void dibujarBaliza() {
    float onda = baliza.radio + numeroDeFotograma() / 6 % 5;
    dibujarCircunferencia(baliza.x, baliza.y, onda,
                          Color::Turquesa);
    dibujarCirculo(baliza.x, baliza.y, 3, Color::Amarillo);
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
    dibujarBaliza();
    dibujarNave();
}

int main() {
    usarCeldas(40);
    pintarFondo(Color::Negro);
    crearCielo();
    rotularPanel();
    Temporizador pasoNave("nave", MS_NAVE);

    while (siguienteFotograma()) {
        leerMando();
        girarNave();
        acelerarNave();
        if (pasoNave.toca()) moverNave();
        recogerBaliza();
        dibujar();
        mostrarCapas();
    }
}
