// Carreras: el coche no avanza; es la pista la que baja.
#include <juego.h>

const int FILAS = 25;
const int COLUMNAS = 30;
const int PANEL = 31;   // la columna del marcador
const float CELDA = 8;  // píxeles de lado

const int ANCHO_PISTA = 11;  // celdas entre los dos bordes
const int GIRO = 1;          // columnas por fila en una curva
const int FILA_COCHE = 20;   // la del morro
const int META = 600;        // en filas
const int FILAS_POR_OBJETO = 6;
const int VIDAS = 3;
const int VALOR_MONEDA = 10;

const int MS_SALIDA = 100;
const int MS_LLEGADA = 60;
const int MS_VOLANTE = 55;
const int DURACION_CHOQUE = 50;  // en fotogramas

const int MORRO[8] = {24, 126, 24, 219, 255, 219, 60, 36};
const int COLA[8] = {36, 60, 219, 255, 219, 24, 255, 255};
const int HIERBA[8] = {255, 255, 255, 251, 255, 255, 191, 255};
const int PINO[8] = {247, 227, 227, 193, 193, 128, 247, 255};
const int BORDE[8] = {255, 255, 255, 255, 255, 255, 255, 255};
const int RAYA[8] = {24, 24, 24, 24, 24, 24, 24, 24};
const int CONO[8] = {24, 24, 0, 60, 60, 0, 126, 255};
const int MONEDA[8] = {60, 126, 231, 231, 231, 231, 126, 60};
const int CUADROS[8] = {240, 240, 240, 240, 15, 15, 15, 15};

// # hierba, & pino, | borde, ; raya, ^ cono, $ moneda, = meta
char pista[FILAS][COLUMNAS];
int borde;  // columna del borde izquierdo en la fila 0
int curva;  // -1 izquierda, 0 recta, 1 derecha
int tramo;  // filas que le quedan a esta curva
int coche;  // su columna
int metros, puntos, vidas;
int choque;  // fotogramas de pausa que quedan
bool repintar;

Temporizador motor("motor", MS_SALIDA);
Temporizador volante("volante", MS_VOLANTE);

// Cada fila copia a la de encima, empezando por abajo.
void bajarPista() {
    for (int y = FILAS - 1; y > 0; y--)
        for (int x = 0; x < COLUMNAS; x++)
            pista[y][x] = pista[y - 1][x];
}

void trazarCurva() {
    if (tramo == 0) {
        curva = azar(-1, 1);
        tramo = azar(3, 7);
    }
    tramo--;
    int nuevo = borde + curva * GIRO;
    if (nuevo >= 1 && nuevo + ANCHO_PISTA + 2 < COLUMNAS)
        borde = nuevo;
}

void crearFila() {
    int derecho = borde + ANCHO_PISTA + 1;
    for (int x = 0; x < COLUMNAS; x++) {
        pista[0][x] = '#';
        if (azar(1, 14) == 1) pista[0][x] = '&';
        if (x > borde && x < derecho) pista[0][x] = ' ';
    }
    pista[0][borde] = '|';
    pista[0][derecho] = '|';
}

// La meta nace antes, porque tarda en bajar hasta el coche.
void ponerObjetos() {
    int primera = borde + 1;
    int ultima = borde + ANCHO_PISTA;
    if (metros == META - FILA_COCHE) {
        for (int x = primera; x <= ultima; x++)
            pista[0][x] = '=';
    } else if (metros % FILAS_POR_OBJETO == 0) {
        char objeto = '^';
        if (azar(1, 2) == 1) objeto = '$';
        pista[0][azar(primera, ultima)] = objeto;
    } else if (metros % 4 < 2) {
        pista[0][(primera + ultima) / 2] = ';';
    }
}

void avanzar() {
    metros++;
    bajarPista();
    trazarCurva();
    crearFila();
    ponerObjetos();
    int ganados = (MS_SALIDA - MS_LLEGADA) * metros / META;
    motor.cambiarPeriodo(MS_SALIDA - ganados);
    if (metros == META) sonar(Efecto::Victoria);
    repintar = true;
}

// Deja el coche en el centro de la pista, y sin conos.
void recolocarCoche() {
    int x = 0;
    while (pista[FILA_COCHE][x] != '|') x++;
    coche = x + 1 + ANCHO_PISTA / 2;
    for (int y = 0; y < FILAS; y++)
        for (int c = 0; c < COLUMNAS; c++)
            if (pista[y][c] == '^') pista[y][c] = ' ';
    repintar = true;
}

void empezarPartida() {
    borde = (COLUMNAS - ANCHO_PISTA) / 2 - 1;
    tramo = 0;
    metros = 0;
    puntos = 0;
    choque = 0;
    vidas = VIDAS;
    for (int y = 0; y < FILAS; y++) {
        bajarPista();
        crearFila();
    }
    recolocarCoche();
}

void girar(int sentido) {
    int x = coche + sentido;
    if (x >= 0 && x < COLUMNAS) coche = x;
    volante.reiniciar();
    repintar = true;
}

// Un toque gira al instante; si mantienes, manda el reloj.
void conducir() {
    bool toca = volante.toca();
    if (recienPulsada(Tecla::Izquierda)) toca = true;
    if (recienPulsada(Tecla::Derecha)) toca = true;
    if (toca && pulsada(Tecla::Izquierda)) girar(-1);
    if (toca && pulsada(Tecla::Derecha)) girar(1);
}

bool esPeligro(char letra) {
    bool fuera = letra == '#' || letra == '&';
    return fuera || letra == '|' || letra == '^';
}

void comprobarMorro() {
    char letra = pista[FILA_COCHE][coche];
    if (letra == '$') {
        pista[FILA_COCHE][coche] = ' ';
        puntos += VALOR_MONEDA;
        sonar(Efecto::Premio);
    }
    if (esPeligro(letra)) {
        sonarTono(450, 150);
        choque = DURACION_CHOQUE;
        vidas--;
        if (vidas == 0) sonar(Efecto::Derrota);
    }
}

void jugar() {
    conducir();
    if (motor.toca()) avanzar();
    comprobarMorro();
}

void definirDibujos() {
    definirCaracter('@', MORRO);
    definirCaracter('%', COLA);
    definirCaracter('#', HIERBA);
    definirCaracter('&', PINO);
    definirCaracter('|', BORDE);
    definirCaracter(';', RAYA);
    definirCaracter('^', CONO);
    definirCaracter('$', MONEDA);
    definirCaracter('=', CUADROS);
}

Color colorDeCelda(int x, int y) {
    char letra = pista[y][x];
    // Las franjas del borde bajan a la vez que la pista.
    bool franja = (metros + FILAS - y) % 6 < 3;
    if (letra == '|' && franja) return Color::Rojo;
    if (letra == '#' || letra == '&') return Color::Bosque;
    if (letra == ';') return Color::Pizarra;
    if (letra == '^') return Color::Naranja;
    if (letra == '$') return Color::Amarillo;
    return Color::Blanco;
}

void dibujarPista() {
    for (int y = 0; y < FILAS; y++)
        for (int x = 0; x < COLUMNAS; x++)
            ponerCelda(x, y, pista[y][x], colorDeCelda(x, y));
    ponerCelda(coche, FILA_COCHE, '@', Color::Celeste);
    ponerCelda(coche, FILA_COCHE + 1, '%', Color::Celeste);
    repintar = false;
}

void dibujarPanel() {
    escribirTexto(PANEL, 1, "META A", Color::Celeste);
    escribirNumero(PANEL, 2, META - metros, 6);
    escribirTexto(PANEL + 7, 2, "m");
    escribirTexto(PANEL, 5, "PUNTOS", Color::Celeste);
    escribirNumero(PANEL, 6, puntos, 6);
    escribirTexto(PANEL, 9, "COCHES", Color::Celeste);
    escribirNumero(PANEL, 10, vidas, 6);
    escribirTexto(PANEL, 14, "$ toma", Color::Amarillo);
    escribirTexto(PANEL, 16, "^ evita", Color::Naranja);
    escribirTexto(PANEL, 23, "←→ gira", Color::Gris);
}

void dibujarChoque() {
    float x = coche * CELDA + CELDA / 2;
    float y = FILA_COCHE * CELDA + CELDA / 2;
    float radio = 4 + (DURACION_CHOQUE - choque) / 3;
    dibujarCircunferencia(x, y, radio, Color::Amarillo);
    dibujarCircunferencia(x, y, radio / 2, Color::Naranja);
}

void dibujarFinal(Texto mensaje, Color color) {
    dibujarRectangulo(24, 60, 192, 48, Color::Negro);
    dibujarMarco(24, 60, 192, 48, color);
    dibujarTexto(36, 70, mensaje, color);
    dibujarTexto(36, 90, "Intro: jugar otra vez");
}

Caja cajaDeCelda(int x, int y) {
    return {x * CELDA, y * CELDA, CELDA, CELDA};
}

void mostrarCajas() {
    for (int y = 0; y < FILAS; y++) {
        for (int x = 0; x < COLUMNAS; x++) {
            char letra = pista[y][x];
            if (letra == '|' || letra == '^' || letra == '$')
                mostrarCaja(cajaDeCelda(x, y));
        }
    }
    mostrarCaja(cajaDeCelda(coche, FILA_COCHE), choque > 0);
}

void dibujar() {
    if (repintar) dibujarPista();
    dibujarPanel();
    if (choque > 0) dibujarChoque();
    if (vidas == 0)
        dibujarFinal("TE QUEDAS SIN COCHES", Color::Rojo);
    else if (metros == META)
        dibujarFinal("¡HAS CRUZADO LA META!", Color::Amarillo);
    mostrarCajas();
}

int main() {
    usarCeldas(40);
    pintarFondo(Color::Negro);
    definirDibujos();
    empezarPartida();
    while (siguienteFotograma()) {
        if (vidas == 0 || metros == META) {
            if (recienPulsada(Tecla::Intro)) empezarPartida();
        } else if (choque > 0) {
            choque--;
            if (choque == 0) recolocarCoche();
        } else {
            jugar();
        }
        dibujar();
    }
}
