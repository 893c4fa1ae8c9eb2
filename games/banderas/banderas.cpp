// La cripta: encuentra la llave y sal por la puerta.
#include <juego.h>

const int CELDA = 8;  // píxeles de lado
const int MS_HEROE = 80;
const int MS_VUELO = 130;
const int DESTELLOS = 3;
const int DURACION_SUSTO = 16;  // en pasos de vuelo

// Algo que espera en el suelo a que lo recojas.
struct Objeto {
    int columna, fila;
    bool recogido;
};

struct Personaje {
    int columna, fila;
    int dx, dy;  // hacia dónde va
};

// Un rectángulo de celdas.
struct Zona {
    int columna, fila;
    int ancho, alto;
};

const int MUROS = 8;
const Zona MAPA[MUROS] = {
    {2, 2, 36, 1},   // arriba
    {2, 22, 36, 1},  // abajo
    {2, 3, 1, 19},   // izquierda
    {37, 3, 1, 19},  // derecha
    {12, 9, 1, 13},  // primer tabique
    {25, 3, 1, 13},  // segundo tabique
    {17, 12, 4, 2},  // la tumba
    {31, 10, 6, 1},  // la repisa
};
const Zona PUERTA = {6, 3, 2, 1};

const int GEMAS = 5;
const int MURCIELAGOS = 5;

Personaje heroe;
Personaje murcielagos[MURCIELAGOS];
Objeto llave;
Objeto gemas[GEMAS];

bool pideDestello;  // has pulsado Espacio
bool atrapado;      // te ha tocado un murciélago
bool libre;         // has cruzado la puerta
int destellos, susto, botin;

Temporizador paso("héroe", MS_HEROE);
Temporizador vuelo("vuelo", MS_VUELO);

void repartirObjetos() {
    llave = {34, 5, false};
    gemas[0] = {9, 11, false};
    gemas[1] = {21, 5, false};
    gemas[2] = {15, 19, false};
    gemas[3] = {34, 19, false};
    gemas[4] = {34, 13, false};
}

void soltarMurcielagos() {
    murcielagos[0] = {4, 14, 1, 0};
    murcielagos[1] = {15, 10, 0, 1};
    murcielagos[2] = {22, 17, 1, 0};
    murcielagos[3] = {28, 6, 0, 1};
    murcielagos[4] = {33, 8, -1, 0};
}

void empezar() {
    heroe = {6, 20, 0, 0};
    repartirObjetos();
    soltarMurcielagos();
    pideDestello = false;
    atrapado = false;
    libre = false;
    destellos = DESTELLOS;
    susto = 0;
    botin = 0;
}

void leerEntrada() {
    heroe.dx = 0;
    heroe.dy = 0;
    if (pulsada(Tecla::Izquierda)) heroe.dx = -1;
    if (pulsada(Tecla::Derecha)) heroe.dx = 1;
    if (pulsada(Tecla::Arriba)) heroe.dy = -1;
    if (pulsada(Tecla::Abajo)) heroe.dy = 1;
    if (recienPulsada(Tecla::Espacio)) pideDestello = true;
    if (recienPulsada(Tecla::Intro)) empezar();
}

// De celdas a píxeles, que es como se miden las cajas.
Caja cajaDe(Zona z) {
    return {z.columna * CELDA, z.fila * CELDA, z.ancho * CELDA,
            z.alto * CELDA};
}

Caja celda(int columna, int fila) {
    return cajaDe({columna, fila, 1, 1});
}

bool hayMuro(int columna, int fila) {
    for (int i = 0; i < MUROS; i++)
        if (chocan(celda(columna, fila), cajaDe(MAPA[i])))
            return true;
    return false;
}

// Cada eje va por separado, para resbalar por los muros.
void moverHeroe() {
    if (!hayMuro(heroe.columna + heroe.dx, heroe.fila))
        heroe.columna += heroe.dx;
    if (!hayMuro(heroe.columna, heroe.fila + heroe.dy))
        heroe.fila += heroe.dy;
}

// Devuelve el murciélago tal como queda tras un paso.
Personaje volar(Personaje m) {
    if (hayMuro(m.columna + m.dx, m.fila + m.dy)) {
        m.dx = -m.dx;
        m.dy = -m.dy;
    } else {
        m.columna += m.dx;
        m.fila += m.dy;
    }
    return m;
}

void moverMurcielagos() {
    for (int i = 0; i < MURCIELAGOS; i++)
        murcielagos[i] = volar(murcielagos[i]);
}

void atenderDestello() {
    if (pideDestello && destellos > 0) {
        destellos--;
        susto = DURACION_SUSTO;
        sonar(Efecto::Salto);
    }
    pideDestello = false;  // atendido
}

// El héroe llega a su celda y a las ocho vecinas.
bool alAlcance(Caja caja) {
    Zona brazos = {heroe.columna - 1, heroe.fila - 1, 3, 3};
    return chocan(cajaDe(brazos), caja);
}

bool puedeRecoger(Objeto o) {
    return !o.recogido && alAlcance(celda(o.columna, o.fila));
}

void recogerGemas() {
    for (int i = 0; i < GEMAS; i++) {
        if (puedeRecoger(gemas[i])) {
            gemas[i].recogido = true;
            botin++;
            sonarTono(600 + 100 * botin, 80);
        }
    }
}

void buscarSalida() {
    if (puedeRecoger(llave)) {
        llave.recogido = true;
        sonar(Efecto::Premio);
    }
    if (alAlcance(cajaDe(PUERTA)) && llave.recogido) {
        libre = true;
        sonar(Efecto::Victoria);
    }
}

// Un murciélago asustado no muerde.
void comprobarMordiscos() {
    Caja cuerpo = celda(heroe.columna, heroe.fila);
    for (int i = 0; i < MURCIELAGOS; i++) {
        Personaje m = murcielagos[i];
        Caja alas = celda(m.columna, m.fila);
        if (chocan(cuerpo, alas) && susto == 0) atrapado = true;
    }
}

void actualizar() {
    if (paso.toca()) moverHeroe();
    comprobarMordiscos();
    if (vuelo.toca()) {
        atenderDestello();
        if (susto > 0) susto--;
        if (susto == 0) moverMurcielagos();
        comprobarMordiscos();
    }
    recogerGemas();
    buscarSalida();
    if (atrapado) sonar(Efecto::Derrota);
}

void dibujarZona(Zona z, char letra, Color color) {
    for (int f = 0; f < z.alto; f++)
        for (int c = 0; c < z.ancho; c++)
            ponerCelda(z.columna + c, z.fila + f, letra, color);
    mostrarCaja(cajaDe(z));
}

void dibujarCripta() {
    Color piedra = Color::Morado;
    if (susto > 0) piedra = Color::Celeste;
    for (int i = 0; i < MUROS; i++)
        dibujarZona(MAPA[i], '#', piedra);
    Color madera = Color::Marron;
    if (llave.recogido) madera = Color::Verde;
    dibujarZona(PUERTA, '=', madera);
}

void dibujarObjeto(Objeto o, char letra, Color color) {
    if (!o.recogido)
        ponerCelda(o.columna, o.fila, letra, color);
}

// Alas arriba en una celda, alas abajo en la siguiente.
void dibujarMurcielago(Personaje m) {
    char letra = '^';
    if ((m.columna + m.fila) % 2 == 0) letra = '~';
    Color color = Color::Rojo;
    if (susto > 0) color = Color::Gris;
    ponerCelda(m.columna, m.fila, letra, color);
}

void dibujarMarcador() {
    escribirTexto(2, 0, "GEMAS", Color::Turquesa);
    escribirNumero(7, 0, botin, 2);
    escribirTexto(13, 0, "DESTELLOS", Color::Celeste);
    escribirNumero(22, 0, destellos, 2);
    if (llave.recogido)
        escribirTexto(31, 0, "LLAVE &", Color::Amarillo);
    if (atrapado)
        escribirTexto(2, 24, "¡TE ATRAPARON!", Color::Rojo);
    if (libre)
        escribirTexto(2, 24, "¡ERES LIBRE!", Color::Verde);
    if (atrapado || libre)
        escribirTexto(23, 24, "Intro: otra vez");
    else
        escribirTexto(2, 24,
                      "←↑↓→: andar        Espacio: destello",
                      Color::Gris);
}

void dibujar() {
    borrarCeldas();
    dibujarCripta();
    dibujarObjeto(llave, '&', Color::Amarillo);
    for (int i = 0; i < GEMAS; i++)
        dibujarObjeto(gemas[i], '*', Color::Turquesa);
    ponerCelda(heroe.columna, heroe.fila, '@');
    for (int i = 0; i < MURCIELAGOS; i++)
        dibujarMurcielago(murcielagos[i]);
    dibujarMarcador();
}

// Cada número es una fila de píxeles: 1 pinta y 0 no.
const int HEROE[8] = {0b00111100, 0b01111110, 0b01011010,
                      0b00111100, 0b01111110, 0b10111101,
                      0b00100100, 0b01100110};
const int ALAS_ALTAS[8] = {0b10000001, 0b11000011, 0b11100111,
                           0b11111111, 0b01011010, 0b00111100,
                           0b00011000, 0b00000000};
const int ALAS_BAJAS[8] = {0b00000000, 0b00100100, 0b00111100,
                           0b01011010, 0b11111111, 0b11011011,
                           0b10000001, 0b10000001};
const int LADRILLO[8] = {0b11101111, 0b11101111, 0b11101111,
                         0b00000000, 0b11111110, 0b11111110,
                         0b11111110, 0b00000000};
const int TABLA[8] = {0b11111111, 0b11011011, 0b11011011,
                      0b11011011, 0b11111111, 0b11011011,
                      0b11011011, 0b11011011};
const int GEMA[8] = {
    0b00000000,  // ........
    0b00111100,  // ..####..
    0b01011110,  // .#.####.
    0b11111111,  // ########
    0b01111110,  // .######.
    0b00111100,  // ..####..
    0b00011000,  // ...##...
    0b00000000,  // ........
};
const int LLAVE[8] = {0b00000000, 0b11100000, 0b10100000,
                      0b10111111, 0b10111111, 0b11100101,
                      0b00000101, 0b00000000};

void definirDibujos() {
    definirCaracter('@', HEROE);
    definirCaracter('^', ALAS_ALTAS);
    definirCaracter('~', ALAS_BAJAS);
    definirCaracter('#', LADRILLO);
    definirCaracter('=', TABLA);
    definirCaracter('*', GEMA);
    definirCaracter('&', LLAVE);
}

int main() {
    usarCeldas(40);
    pintarFondo(Color::Negro);
    definirDibujos();
    empezar();
    while (siguienteFotograma()) {
        leerEntrada();
        if (!atrapado && !libre) actualizar();
        dibujar();
    }
}
