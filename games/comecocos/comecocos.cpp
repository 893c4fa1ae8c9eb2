// Comecocos: una sola lógica y dos maneras de dibujarla.
#include <juego.h>

const int FILAS = 11;
const int COLUMNAS = 19;

// # pared, . comida, o píldora, F fantasma, C comecocos
// clang-format off
const char NIVEL[FILAS][COLUMNAS + 1] = {
    "###################",
    "#o.......#.......o#",
    "#.##.###.#.###.##.#",
    "#.................#",
    "#.##.#.## ##.#.##.#",
    "#....#.#FFF#.#....#",
    "#.##.#.#####.#.##.#",
    "#........C........#",
    "#.##.###.#.###.##.#",
    "#o.......#.......o#",
    "###################"};
// clang-format on

const int FANTASMAS = 3;
const int VIDAS = 3;
const int VALOR_COMIDA = 10;
const int VALOR_FANTASMA = 200;
const int DESPISTE = 4;
const int MS_JUGADOR = 166;
const int MS_FANTASMAS = 250;
const int DURACION_MIEDO = 360;   // en fotogramas
const int DURACION_CAPTURA = 60;  // en fotogramas

// Los rumbos: 0 derecha, 1 abajo, 2 izquierda, 3 arriba.
const int DX[4] = {1, 0, -1, 0};
const int DY[4] = {0, 1, 0, -1};

struct Personaje {
    int x, y, rumbo;
    char debajo;  // lo que había en su casilla
    int llegada;  // el fotograma en que entró en ella
    bool activo;
};

char mapa[FILAS][COLUMNAS];
Personaje jugador, salida;
Personaje fantasmas[FANTASMAS], casas[FANTASMAS];
int deseo;  // el último rumbo que has pedido
int puntos, vidas, quedan;
int miedo, captura;  // fotogramas que les quedan
bool conSprites;

Temporizador paso("jugador", MS_JUGADOR);
Temporizador ronda("fantasmas", MS_FANTASMAS);

// ---------- La lógica: aquí no se dibuja nada ----------

void empezarPartida() {
    int n = 0;
    quedan = 0;
    for (int y = 0; y < FILAS; y++) {
        for (int x = 0; x < COLUMNAS; x++) {
            char letra = NIVEL[y][x];
            mapa[y][x] = letra;
            if (letra == '.' || letra == 'o') quedan++;
            if (letra == 'C') salida = {x, y, 0, ' ', 0, true};
            if (letra == 'F') {
                casas[n] = {x, y, 3, ' ', 0, true};
                fantasmas[n] = casas[n];
                n++;
            }
        }
    }
    jugador = salida;
    deseo = 0;
    puntos = 0;
    miedo = 0;
    captura = 0;
    vidas = VIDAS;
}

// Lo que hay junto a un personaje, en cierto rumbo.
char vecina(Personaje p, int rumbo) {
    return mapa[p.y + DY[rumbo]][p.x + DX[rumbo]];
}

// Devuelve el personaje, ya en la casilla siguiente.
Personaje avanzar(Personaje p, char letra) {
    mapa[p.y][p.x] = p.debajo;
    p.x += DX[p.rumbo];
    p.y += DY[p.rumbo];
    p.debajo = mapa[p.y][p.x];
    mapa[p.y][p.x] = letra;
    p.llegada = numeroDeFotograma();
    return p;
}

void retirarFantasma(int i) {
    Personaje f = fantasmas[i];
    if (f.activo) mapa[f.y][f.x] = f.debajo;
    fantasmas[i].activo = false;
}

void perderVida() {
    vidas--;
    captura = DURACION_CAPTURA;
    sonar(Efecto::Golpe);
    if (vidas == 0) sonar(Efecto::Derrota);
}

void volverALaSalida() {
    for (int i = 0; i < FANTASMAS; i++) retirarFantasma(i);
    mapa[jugador.y][jugador.x] = ' ';
    jugador = salida;
    mapa[jugador.y][jugador.x] = 'C';
}

void comerFantasma(int x, int y) {
    for (int i = 0; i < FANTASMAS; i++)
        if (fantasmas[i].x == x && fantasmas[i].y == y)
            retirarFantasma(i);
    puntos += VALOR_FANTASMA;
    sonar(Efecto::Premio);
}

void comer() {
    if (jugador.debajo == ' ') return;
    if (jugador.debajo == 'o') miedo = DURACION_MIEDO;
    jugador.debajo = ' ';
    puntos += VALOR_COMIDA;
    quedan--;
    sonarTono(330 + quedan % 2 * 110, 40);
    if (quedan == 0) sonar(Efecto::Victoria);
}

void moverJugador() {
    if (vecina(jugador, deseo) != '#') jugador.rumbo = deseo;
    int r = jugador.rumbo;
    char delante = vecina(jugador, r);
    if (delante == '#') return;
    if (delante == 'F' && miedo == 0) {
        perderVida();
        return;
    }
    if (delante == 'F')
        comerFantasma(jugador.x + DX[r], jugador.y + DY[r]);
    jugador = avanzar(jugador, 'C');
    comer();
}

int separacion(int a, int b) {
    if (a > b) return a - b;
    return b - a;
}

// Cuanto más bajo es el coste, más le gusta ese rumbo.
int coste(Personaje f, int r) {
    int lejos = separacion(f.x + DX[r], jugador.x) +
                separacion(f.y + DY[r], jugador.y);
    if (miedo > 0) lejos = -lejos;
    if (r == (f.rumbo + 2) % 4) lejos += 100;  // media vuelta
    return lejos + azar(0, DESPISTE);
}

// El mejor rumbo libre, o -1 si está encerrado.
int elegirRumbo(Personaje f) {
    int mejor = -1, menor = 0;
    for (int r = 0; r < 4; r++) {
        char letra = vecina(f, r);
        bool libre = letra != '#' && letra != 'F';
        int este = coste(f, r);
        if (libre && (mejor == -1 || este < menor)) {
            mejor = r;
            menor = este;
        }
    }
    return mejor;
}

void moverFantasma(int i) {
    int r = elegirRumbo(fantasmas[i]);
    if (r == -1) return;
    if (vecina(fantasmas[i], r) != 'C') {
        fantasmas[i].rumbo = r;
        fantasmas[i] = avanzar(fantasmas[i], 'F');
    } else if (miedo == 0 && captura == 0) {
        perderVida();
    }
}

void revivirFantasma(int i) {
    Personaje f = casas[i];
    if (miedo > 0 || mapa[f.y][f.x] != ' ') return;
    fantasmas[i] = f;
    mapa[f.y][f.x] = 'F';
}

void jugar() {
    if (pulsada(Tecla::Derecha)) deseo = 0;
    if (pulsada(Tecla::Abajo)) deseo = 1;
    if (pulsada(Tecla::Izquierda)) deseo = 2;
    if (pulsada(Tecla::Arriba)) deseo = 3;
    if (miedo > 0) miedo--;
    if (paso.toca()) moverJugador();
    if (quedan == 0 || !ronda.toca()) return;
    for (int i = 0; i < FANTASMAS; i++) {
        if (fantasmas[i].activo)
            moverFantasma(i);
        else
            revivirFantasma(i);
    }
}

// ---------- El dibujo: mira la partida, sin tocarla ----------

const float LADO = 16;  // píxeles de una casilla
const Texto BOCAS[4] = {"derecha.png", "abajo.png",
                        "izquierda.png", "arriba.png"};
const Texto TRAJES[3] = {"rojo.png", "rosa.png", "verde.png"};

// Cuando el miedo se acaba, el azul va y viene.
bool sonAzules() {
    return miedo > 90 || miedo % 30 > 15;
}

// Usa una celda de cada dos, para llenar la pantalla.
void dibujarConLetras(char letra, int x, int y) {
    Color color = Color::Blanco;
    if (letra == '#') color = Color::Azul;
    if (letra == 'C' && captura == 0) color = Color::Amarillo;
    if (letra == 'F') color = Color::Rojo;
    if (letra == 'F' && sonAzules()) color = Color::Celeste;
    int c = 1 + 2 * x, f = 2 + 2 * y;
    ponerCelda(c, f, letra, color);
    if (letra != '#') return;
    // Une cada pared con las que tiene a su lado y encima.
    if (x > 0 && mapa[y][x - 1] == '#')
        ponerCelda(c - 1, f, letra, color);
    if (y > 0 && mapa[y - 1][x] == '#')
        ponerCelda(c, f - 1, letra, color);
}

Caja cajaDeCasilla(float x, float y) {
    return {4 + x * LADO, 12 + y * LADO, LADO, LADO};
}

void dibujarConSprites(char letra, int x, int y) {
    Caja c = cajaDeCasilla(x, y);
    if (letra == '#') dibujarSprite("pared.png", c.x, c.y);
    if (letra == '.') dibujarSprite("comida.png", c.x, c.y);
    if (letra == 'o') dibujarSprite("pildora.png", c.x, c.y);
}

// Lo dibuja de camino entre la casilla anterior y la suya.
void deslizar(Personaje p, Texto dibujo, float ms) {
    float edad = numeroDeFotograma() - p.llegada;
    float falta = 1 - edad * 1000 / 60 / ms;
    if (falta < 0 || p.llegada == 0) falta = 0;
    Caja c = cajaDeCasilla(p.x - DX[p.rumbo] * falta,
                           p.y - DY[p.rumbo] * falta);
    dibujarSprite(dibujo, c.x, c.y);
}

void dibujarPersonajes() {
    Texto cara = BOCAS[jugador.rumbo];
    if (numeroDeFotograma() % 16 < 6) cara = "cerrada.png";
    if (captura > 0) cara = "explosion";
    deslizar(jugador, cara, MS_JUGADOR);
    for (int i = 0; i < FANTASMAS; i++) {
        Personaje f = fantasmas[i];
        Texto traje = TRAJES[i % 3];
        if (sonAzules()) traje = "asustado.png";
        if (f.activo) dibujarConSprites(f.debajo, f.x, f.y);
        if (f.activo) deslizar(f, traje, MS_FANTASMAS);
    }
}

void dibujarFinal(Texto mensaje, Color color) {
    dibujarRectangulo(60, 76, 192, 48, Color::Negro);
    dibujarMarco(60, 76, 192, 48, color);
    dibujarTexto(72, 86, mensaje, color);
    dibujarTexto(72, 106, "Intro: jugar otra vez");
}

void dibujarMarcador() {
    dibujarTexto(8, 2, "PUNTOS", Color::Celeste);
    dibujarNumero(64, 2, puntos);
    for (int i = 0; i < vidas; i++)
        dibujarTexto(296 - i * 10, 2, "♥", Color::Rojo);
    dibujarTexto(8, 191, "←↑↓→ mover  Espacio: cambiar dibujo",
                 Color::Gris);
    if (vidas == 0)
        dibujarFinal("TE HAN ATRAPADO", Color::Rojo);
    else if (quedan == 0)
        dibujarFinal("¡LABERINTO LIMPIO!", Color::Amarillo);
}

// Tras una captura: ¿está esa casilla pegada al jugador?
bool choca(int x, int y) {
    int dx = separacion(x, jugador.x);
    return captura > 0 && dx + separacion(y, jugador.y) <= 1;
}

void dibujar() {
    borrarCeldas();
    for (int y = 0; y < FILAS; y++) {
        for (int x = 0; x < COLUMNAS; x++) {
            char letra = mapa[y][x];
            if (conSprites)
                dibujarConSprites(letra, x, y);
            else
                dibujarConLetras(letra, x, y);
            if (letra == 'F' || letra == 'C')
                mostrarCaja(cajaDeCasilla(x, y), choca(x, y));
        }
    }
    if (conSprites) dibujarPersonajes();
    dibujarMarcador();
}

int main() {
    usarCeldas(40);
    pintarFondo(Color::Negro);
    empezarPartida();
    while (siguienteFotograma()) {
        if (recienPulsada(Tecla::Espacio))
            conSprites = !conSprites;
        if (vidas == 0 || quedan == 0) {
            if (recienPulsada(Tecla::Intro)) empezarPartida();
        } else if (captura > 0) {
            captura--;
            if (captura == 0) volverALaSalida();
        } else {
            jugar();
        }
        dibujar();
    }
}
