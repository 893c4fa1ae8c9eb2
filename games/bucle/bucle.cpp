// Frontón: una pelota, una pala y el bucle de juego.
#include <juego.h>

const int CELDA = 8;  // píxeles de lado
const int COLUMNAS = 40;
const int TECHO = 3;  // la primera fila libre
const int FILA_PALA = 21;
const int FONDO = 23;  // aquí se pierde la pelota
const int ANCHO_PALA = 7;

const int MS_PALA = 30;
const int MS_PELOTA = 90;
const int MS_MINIMO = 30;
const int MS_POR_PUNTO = 4;  // lo que se acorta cada paso
const int VIDAS = 3;
const int ESTELA = 4;  // celdas de rastro

int columna, fila;  // dónde está la pelota
int dx, dy;         // lo que suma en cada paso
int pala;           // la columna de su extremo izquierdo
int mando;          // -1: izquierda; 1: derecha; 0: quieta
int puntos, vidas, record;
int columnaEstela[ESTELA], filaEstela[ESTELA];

Temporizador pasoPala("pala", MS_PALA);
Temporizador pasoPelota("pelota", MS_PELOTA);

void sacar() {
    columna = azar(4, 30);
    fila = FILA_PALA - 2;
    dx = 1;
    dy = -1;
    for (int i = 0; i < ESTELA; i++) {
        columnaEstela[i] = columna;
        filaEstela[i] = fila;
    }
}

void empezar() {
    puntos = 0;
    vidas = VIDAS;
    pala = (COLUMNAS - ANCHO_PALA) / 2;
    sacar();
}

// 1. ENTRADA: qué quiere quien juega.

void leerEntrada() {
    mando = 0;
    if (pulsada(Tecla::Izquierda)) mando = -1;
    if (pulsada(Tecla::Derecha)) mando = 1;
    if (recienPulsada(Tecla::Intro)) empezar();
}

// 2. ACTUALIZACIÓN: las reglas cambian las variables.

void moverPala() {
    int nueva = pala + mando;
    if (nueva >= 1 && nueva + ANCHO_PALA < COLUMNAS)
        pala = nueva;
}

// Gira si el paso siguiente se mete en una pared.
void rebotar() {
    if (columna + dx < 1 || columna + dx >= COLUMNAS - 1) {
        dx = -dx;
        sonarTono(330, 30);
    }
    if (fila + dy < TECHO) {
        dy = -dy;
        sonarTono(440, 30);
    }
}

// La pala alcanza una celda más por cada lado.
bool sobreLaPala() {
    return fila == FILA_PALA - 1 && columna >= pala - 1 &&
           columna <= pala + ANCHO_PALA;
}

// Cada mitad de la pala manda la pelota hacia su lado.
void golpear() {
    int centro = pala + ANCHO_PALA / 2;
    if (columna < centro) dx = -1;
    if (columna > centro) dx = 1;
    dy = -1;
    puntos++;
    if (puntos > record) record = puntos;
    sonarTono(660, 50);
}

void perderPelota() {
    vidas--;
    if (vidas > 0) {
        sonar(Efecto::Golpe);
        sacar();
    } else {
        sonar(Efecto::Derrota);
    }
}

// Apunta dónde está la pelota y olvida lo más antiguo.
void alargarEstela() {
    for (int i = ESTELA - 1; i > 0; i--) {
        columnaEstela[i] = columnaEstela[i - 1];
        filaEstela[i] = filaEstela[i - 1];
    }
    columnaEstela[0] = columna;
    filaEstela[0] = fila;
}

void moverPelota() {
    alargarEstela();
    if (dy > 0 && sobreLaPala()) golpear();
    rebotar();
    columna += dx;
    fila += dy;
    if (fila >= FONDO) perderPelota();
}

// Cuantos más puntos, menos espera entre dos pasos.
void ajustarRitmo() {
    float ms = ajuste("ms por paso", MS_PELOTA, MS_MINIMO, 300);
    ms -= puntos * MS_POR_PUNTO;
    if (ms < MS_MINIMO) ms = MS_MINIMO;
    pasoPelota.cambiarPeriodo(ms);
}

void actualizar() {
    ajustarRitmo();
    if (pasoPala.toca()) moverPala();
    if (pasoPelota.toca() && vidas > 0) moverPelota();
}

// 3. DIBUJO: las variables se convierten en una imagen.

void dibujarPista() {
    for (int c = 0; c < COLUMNAS; c++)
        ponerCelda(c, TECHO - 1, U'█', Color::Azul);
    for (int f = TECHO; f <= FONDO; f++) {
        escribirTexto(1, f,
                      "······································",
                      Color::Noche);
        ponerCelda(0, f, U'▒', Color::Azul);
        ponerCelda(COLUMNAS - 1, f, U'▒', Color::Azul);
    }
}

void dibujarPala() {
    for (int i = 0; i < ANCHO_PALA; i++)
        ponerCelda(pala + i, FILA_PALA, U'█', Color::Turquesa);
}

void dibujarEstela() {
    Color color = Color::Naranja;
    for (int i = 0; i < ESTELA; i++) {
        if (i >= ESTELA / 2) color = Color::Rojo;
        ponerCelda(columnaEstela[i], filaEstela[i], U'•',
                   color);
    }
}

void dibujarPelota() {
    ponerCelda(columna, fila, U'●', Color::Amarillo);
}

void dibujarMarcador() {
    escribirTexto(1, 0, "PUNTOS", Color::Celeste);
    escribirNumero(7, 0, puntos, 3);
    escribirTexto(15, 0, "RÉCORD", Color::Celeste);
    escribirNumero(21, 0, record, 3);
    for (int i = 0; i < vidas; i++)
        ponerCelda(38 - i, 0, U'♥', Color::Rojo);
    escribirTexto(1, 24, "← →: mover", Color::Gris);
    escribirTexto(25, 24, "Intro: empezar", Color::Gris);
    if (vidas == 0)
        escribirTexto(10, 11, " FIN DE LA PARTIDA ",
                      Color::Rosa);
}

// Lo que enseñan «Cajas» y «Trayectorias», en píxeles.
void mostrarCapas() {
    int x = columna * CELDA;
    int y = fila * CELDA;
    mostrarCaja({x, y, CELDA, CELDA});
    mostrarCaja({(pala - 1) * CELDA, (FILA_PALA - 1) * CELDA,
                 (ANCHO_PALA + 2) * CELDA, CELDA},
                sobreLaPala());
    x += CELDA / 2;
    y += CELDA / 2;
    mostrarTrayectoria(
        {x, y}, {x + 3 * dx * CELDA, y + 3 * dy * CELDA});
}

void dibujar() {
    borrarCeldas();
    dibujarPista();
    dibujarEstela();
    dibujarPala();
    dibujarPelota();
    dibujarMarcador();
    mostrarCapas();
}

int main() {
    usarCeldas(COLUMNAS);
    pintarFondo(Color::Negro);
    empezar();
    while (siguienteFotograma()) {
        leerEntrada();
        actualizar();
        dibujar();
    }
}
