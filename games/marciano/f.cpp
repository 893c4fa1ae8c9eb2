// Marciano, paso f: el parpadeo.
// Cuidado: con P y después S, la pantalla parpadea.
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

const int COLUMNAS = 11;
const int FILAS = 5;
const int SEPARACION_X = 20;
const int SEPARACION_Y = 12;

const int DURACION_PARPADEO = 240;  // en fotogramas
const int LENTITUD = 4;             // fotogramas por pieza

const int ESPECIES = 3;
const Texto POSES[ESPECIES][2] = {
    {"marciano", "marciano2"},
    {"medusa", "medusa2"},
    {"robot", "robot2"},
};

enum class Estado { Jugando, Victoria, Invasion };
enum class Modo { Normal, Lento, Aviso, Parpadeo };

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
Modo modo = Modo::Normal;
int edad;    // fotogramas que lleva en ese modo
int piezas;  // las que van en esta imagen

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

void empezar() {
    formarBloque();
    sentido = 1;
    pose = 0;
    xNave = (ANCHO - LADO) / 2;
    disparo.activo = false;
    explosion.resto = 0;
    puntos = 0;
    estado = Estado::Jugando;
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

int contarVivos() {
    int vivos = 0;
    for (Marciano m : marcianos) {
        if (m.vivo) vivos++;
    }
    return vivos;
}

void comprobarFinal() {
    if (contarVivos() == 0) estado = Estado::Victoria;
    for (Marciano m : marcianos) {
        if (m.vivo && m.y > Y_INVASION) {
            estado = Estado::Invasion;
            disparo.activo = false;
        }
    }
    if (estado == Estado::Victoria) sonar(Efecto::Victoria);
    if (estado == Estado::Invasion) sonar(Efecto::Derrota);
}

void ponerModo(Modo nuevo) {
    modo = nuevo;
    edad = 0;
    usarDobleBufer(modo != Modo::Parpadeo);
}

// Al parpadeo solo se llega desde el aviso, y se apaga solo.
void elegirModo() {
    edad++;
    if (recienPulsada(Tecla::N)) {
        ponerModo(Modo::Normal);
    } else if (modo == Modo::Normal) {
        if (recienPulsada(Tecla::L)) ponerModo(Modo::Lento);
        if (recienPulsada(Tecla::P)) ponerModo(Modo::Aviso);
    } else if (modo == Modo::Aviso) {
        if (recienPulsada(Tecla::S)) ponerModo(Modo::Parpadeo);
    } else if (modo == Modo::Parpadeo) {
        if (edad >= DURACION_PARPADEO) ponerModo(Modo::Normal);
    } else if (modo == Modo::Lento) {
        int duracion = (contarVivos() + 10) * LENTITUD;
        if (edad > duracion) ponerModo(Modo::Normal);
    }
}

// A cámara lenta, cada vez caben más piezas en la imagen.
bool daTiempo() {
    piezas++;
    return modo != Modo::Lento || piezas * LENTITUD <= edad;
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
        if (m.vivo && daTiempo()) {
            dibujarSprite(POSES[m.especie][pose], m.x, m.y);
            mostrarCaja(cajaDelMarciano(m));
        }
    }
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
    dibujarTexto(223, 3, "QUEDAN", Color::Gris);
    dibujarNumero(279, 3, contarVivos(), Color::Verde);
    dibujarTextoCentrado(175, "← →: mover   Espacio: disparar",
                         Color::Celeste);
    if (modo == Modo::Normal)
        dibujarTextoCentrado(
            187, "L: cámara lenta   P: parpadeo", Color::Gris);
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
    }
}

void dibujarAviso() {
    dibujarRectangulo(24, 40, 272, 100, Color::Noche);
    dibujarMarco(24, 40, 272, 100, Color::Amarillo);
    dibujarTextoCentrado(50, "AVISO: DESTELLOS RÁPIDOS",
                         Color::Amarillo);
    dibujarTextoCentrado(70, "La pantalla va a parpadear.");
    dibujarTextoCentrado(84, "No sigas si tienes epilepsia");
    dibujarTextoCentrado(96, "o te afectan los destellos.");
    dibujarTextoCentrado(120, "N: volver   S: ver el parpadeo",
                         Color::Celeste);
}

// Va antes que todo lo demás, para que nunca parpadee.
void dibujarModo() {
    if (modo == Modo::Lento)
        dibujarTextoCentrado(3, "DIBUJANDO", Color::Turquesa);
    if (modo == Modo::Parpadeo)
        dibujarTextoCentrado(3, "N: parar", Color::Amarillo);
}

void dibujar() {
    piezas = 0;
    dibujarModo();
    dibujarPaisaje();
    dibujarMarcianos();
    if (daTiempo()) dibujarDisparo();
    if (daTiempo()) dibujarNave();
    if (daTiempo()) dibujarExplosion();
    if (daTiempo()) dibujarRotulos();
    if (daTiempo()) dibujarFinal();
    if (modo == Modo::Aviso) dibujarAviso();
}

int main() {
    Temporizador relojMarciano("marciano", MS_MARCIANO);
    Temporizador relojNave("nave", MS_NAVE);
    Temporizador relojDisparo("disparo", MS_DISPARO);
    empezar();

    while (siguienteFotograma()) {
        if (recienPulsada(Tecla::Intro)) empezar();
        elegirModo();
        bool pausa = modo == Modo::Lento || modo == Modo::Aviso;
        if (estado == Estado::Jugando && !pausa) {
            if (pulsada(Tecla::Espacio)) disparar();
            if (relojMarciano.toca()) moverMarcianos();
            if (relojNave.toca()) moverNave();
            if (relojDisparo.toca()) moverDisparo();
            comprobarImpacto();
            comprobarFinal();
        }
        if (explosion.resto > 0) explosion.resto--;
        dibujar();
    }
}
