// Marciano, paso g: el contraataque.
#include <juego.h>

const int ANCHO = 320;
const int ALTO = 200;
const int LADO = 16;  // de una casilla de la hoja
const int TECHO = 20;
const int SUELO = 166;
const int Y_NAVE = 154;
const int ESTRELLAS = 24;

const int MARGEN = 25;
const int X_MINIMA = MARGEN;
const int X_MAXIMA = ANCHO - MARGEN - LADO;
const int Y_INVASION = 150;

const int NIVELES = 3;
const int MS_MARCIANO[NIVELES] = {350, 300, 250};
const int MS_ATAQUE[NIVELES] = {1200, 800, 500};
const int PASO_MARCIANO = 3;
const int BAJADA = 7;

const int MS_NAVE = 20;
const int PASO_NAVE = 2;

const int MS_DISPARO = 25;
const int PASO_DISPARO = 6;
const int FIN_DISPARO = 12;  // justo bajo el marcador
const int PREMIO = 10;
const int DURACION_EXPLOSION = 16;  // en fotogramas

const int BOMBAS = 4;
const int PASO_BOMBA = 2;
const int VIDAS = 3;
const int DURACION_ESCUDO = 120;  // en fotogramas
const int DURACION_TREGUA = 90;   // en fotogramas

const int COLUMNAS = 11;
const int FILAS = 5;
const int SEPARACION_X = 20;
const int SEPARACION_Y = 12;

const int ESPECIES = 3;
const Texto POSES[ESPECIES][2] = {
    {"marciano", "marciano2"},
    {"medusa", "medusa2"},
    {"robot", "robot2"},
};

enum class Estado { Jugando, Victoria, Invasion, Derrota };

struct Marciano {
    float x;
    float y;
    int especie;
    bool vivo;
};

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

Marciano marcianos[FILAS * COLUMNAS];
int sentido;  // 1: a la derecha; -1: a la izquierda
int pose;     // 0 o 1
float xNave;
Disparo disparo;
Explosion explosion;
int puntos;
Estado estado;
Disparo bombas[BOMBAS];
int vidas;
int nivel;   // de 0 a NIVELES - 1
int escudo;  // fotogramas que le quedan
int tregua;  // fotogramas que le quedan

void formarBloque() {
    for (int fila = 0; fila < FILAS; fila++) {
        for (int col = 0; col < COLUMNAS; col++) {
            float x = X_MINIMA + col * SEPARACION_X;
            float y = TECHO + fila * SEPARACION_Y;
            int i = fila * COLUMNAS + col;
            marcianos[i] = {x, y, fila % ESPECIES, true};
        }
    }
}

void retirarProyectiles() {
    disparo.activo = false;
    for (Disparo& b : bombas) b.activo = false;
}

void empezarNivel() {
    formarBloque();
    retirarProyectiles();
    sentido = 1;
    pose = 0;
    escudo = 0;
}

void empezar() {
    nivel = 0;
    vidas = VIDAS;
    puntos = 0;
    tregua = 0;
    xNave = (ANCHO - LADO) / 2;
    explosion.resto = 0;
    estado = Estado::Jugando;
    empezarNivel();
}

bool cabe(float x) {
    return x >= X_MINIMA && x <= X_MAXIMA;
}

bool cabeElBloque(float avance) {
    for (Marciano m : marcianos) {
        if (m.vivo && !cabe(m.x + avance)) return false;
    }
    return true;
}

void desplazarBloque(float dx, float dy) {
    for (Marciano& m : marcianos) {
        m.x += dx;
        m.y += dy;
    }
}

void moverMarcianos() {
    float avance = sentido * PASO_MARCIANO;
    if (cabeElBloque(avance)) {
        desplazarBloque(avance, 0);
    } else {
        sentido = -sentido;
        desplazarBloque(0, BAJADA);
    }
    pose = 1 - pose;
    sonarTono(110 + 20 * pose, 60);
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

Caja cajaDelMarciano(Marciano m) {
    return cajaDeSprite(POSES[m.especie][pose], m.x, m.y);
}

void derribar(Marciano& m) {
    explosion = {m.x, m.y, DURACION_EXPLOSION};
    disparo.activo = false;
    puntos += PREMIO;
    sonar(Efecto::Explosion);
    m.vivo = false;
}

void comprobarImpacto() {
    if (!disparo.activo) return;
    Caja bala = cajaDelDisparo();
    for (Marciano& m : marcianos) {
        if (m.vivo && chocan(bala, cajaDelMarciano(m))) {
            derribar(m);
            return;  // un disparo, un marciano
        }
    }
}

// El índice del vivo más bajo de una columna, o -1 si no hay.
int tiradorDe(int col) {
    for (int fila = FILAS - 1; fila >= 0; fila--) {
        int i = fila * COLUMNAS + col;
        if (marcianos[i].vivo) return i;
    }
    return -1;
}

void soltarBomba(Marciano m) {
    for (Disparo& b : bombas) {
        if (!b.activo) {
            b = {m.x, m.y + LADO / 2, true};
            sonarTono(220, 40);
            return;  // con un hueco basta
        }
    }
}

void atacar() {
    int tirador = tiradorDe(azar(0, COLUMNAS - 1));
    if (tirador >= 0) soltarBomba(marcianos[tirador]);
}

void moverBombas() {
    for (Disparo& b : bombas) {
        if (b.activo) b.y += PASO_BOMBA;
        if (b.y > SUELO - LADO / 2) b.activo = false;
    }
}

Caja cajaDeLaBomba(Disparo b) {
    return cajaDeSprite("bomba", b.x, b.y);
}

Caja cajaDeLaNave() {
    return cajaDeSprite("nave", xNave, Y_NAVE);
}

void perderVida() {
    vidas--;
    escudo = DURACION_ESCUDO;
    explosion = {xNave, Y_NAVE, DURACION_EXPLOSION};
    sonar(Efecto::Golpe);
}

void comprobarBombas() {
    for (Disparo& b : bombas) {
        if (b.activo &&
            chocan(cajaDeLaBomba(b), cajaDeLaNave())) {
            b.activo = false;
            if (escudo == 0) perderVida();
        }
    }
}

int contarVivos() {
    int vivos = 0;
    for (Marciano m : marcianos) {
        if (m.vivo) vivos++;
    }
    return vivos;
}

bool hanAterrizado() {
    for (Marciano m : marcianos) {
        if (m.vivo && m.y > Y_INVASION) return true;
    }
    return false;
}

void terminar(Estado desenlace, Efecto sonido) {
    estado = desenlace;
    retirarProyectiles();
    escudo = 0;
    sonar(sonido);
}

void superarNivel() {
    if (nivel == NIVELES - 1) {
        terminar(Estado::Victoria, Efecto::Victoria);
    } else {
        nivel++;
        empezarNivel();
        tregua = DURACION_TREGUA;
        sonar(Efecto::Premio);
    }
}

void comprobarFinal() {
    if (vidas <= 0) {
        terminar(Estado::Derrota, Efecto::Derrota);
    } else if (hanAterrizado()) {
        terminar(Estado::Invasion, Efecto::Derrota);
    } else if (contarVivos() == 0) {
        superarNivel();
    }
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

void dibujarMarcianos() {
    for (Marciano m : marcianos) {
        if (m.vivo) {
            dibujarSprite(POSES[m.especie][pose], m.x, m.y);
            mostrarCaja(cajaDelMarciano(m));
        }
    }
}

void dibujarNave() {
    if (estado == Estado::Derrota) return;
    dibujarSprite("nave", xNave, Y_NAVE);
    mostrarCaja(cajaDeLaNave());
    if (escudo > 0) {
        float radio = 10 + 5.0 * escudo / DURACION_ESCUDO;
        dibujarCircunferencia(xNave + LADO / 2, Y_NAVE + 6,
                              radio, Color::Turquesa);
    }
}

void dibujarBombas() {
    for (Disparo b : bombas) {
        if (b.activo) {
            dibujarSprite("bomba", b.x, b.y);
            mostrarCaja(cajaDeLaBomba(b));
        }
    }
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
    dibujarTexto(151, 3, "NIVEL", Color::Gris);
    dibujarNumero(199, 3, nivel + 1, Color::Verde);
    for (int i = 1; i <= vidas; i++) {
        dibujarSprite("vida", ANCHO - MARGEN - i * 10, 3);
    }
    if (tregua > 0)
        dibujarTextoCentrado(108, "¡Llega otra oleada!",
                             Color::Amarillo);
    dibujarTextoCentrado(175, "← →: mover   Espacio: disparar",
                         Color::Celeste);
    dibujarTextoCentrado(187, "Intro: empezar", Color::Gris);
}

void dibujarCartel(Texto titulo, Color color) {
    dibujarRectangulo(64, 46, 192, 44, Color::Noche);
    dibujarMarco(64, 46, 192, 44, color);
    dibujarTextoCentrado(56, titulo, color);
    dibujarTextoCentrado(73, "Intro: otra partida");
}

void dibujarFinal() {
    if (estado == Estado::Victoria) {
        dibujarCartel("¡VICTORIA!", Color::Verde);
    } else if (estado == Estado::Invasion) {
        dibujarCartel("¡TE HAN INVADIDO!", Color::Rojo);
    } else if (estado == Estado::Derrota) {
        dibujarCartel("¡SIN VIDAS!", Color::Rojo);
    }
}

void dibujar() {
    dibujarPaisaje();
    dibujarMarcianos();
    dibujarDisparo();
    dibujarBombas();
    dibujarNave();
    dibujarExplosion();
    dibujarRotulos();
    dibujarFinal();
}

int main() {
    Temporizador relojMarciano("marciano", MS_MARCIANO[0]);
    Temporizador relojNave("nave", MS_NAVE);
    Temporizador relojDisparo("disparo", MS_DISPARO);
    Temporizador relojAtaque("ataque", MS_ATAQUE[0]);
    empezar();

    while (siguienteFotograma()) {
        if (recienPulsada(Tecla::Intro)) empezar();
        relojMarciano.cambiarPeriodo(MS_MARCIANO[nivel]);
        relojAtaque.cambiarPeriodo(MS_ATAQUE[nivel]);
        if (tregua > 0) {
            tregua--;
        } else if (estado == Estado::Jugando) {
            if (pulsada(Tecla::Espacio)) disparar();
            if (relojMarciano.toca()) moverMarcianos();
            if (relojNave.toca()) moverNave();
            if (relojAtaque.toca()) atacar();
            if (relojDisparo.toca()) {
                moverDisparo();
                moverBombas();
            }
            if (escudo > 0) escudo--;
            comprobarImpacto();
            comprobarBombas();
            comprobarFinal();
        }
        if (explosion.resto > 0) explosion.resto--;
        dibujar();
    }
}
