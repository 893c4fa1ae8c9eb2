// Asteroides: una nave, siete rocas y tres oleadas.
#include <juego.h>

const int CELDA = 8;      // píxeles de lado
const int COLUMNAS = 32;  // las del campo: de 0 a 31
const int FILAS = 25;     // de 0 a 24
const int ANCHO = COLUMNAS * CELDA, ALTO = FILAS * CELDA;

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

const int ROCAS = 7;  // ocho sprites, menos el de la nave
const int OLEADAS = 3;
const int VIDAS = 3;
const int DURACION_ESCUDO = 150;  // en fotogramas
const int DURACION_CHISPAS = 20;  // en fotogramas

// Según la talla de la roca: 0, 1 o 2.
const int GRANDE = 2;
const float RADIOS[] = {5, 8, 12};
const float RAPIDEZ[] = {0.8, 0.6, 0.4};
const int PREMIOS[] = {100, 50, 20};
const Texto DIBUJOS[] = {"roca0.png", "roca1.png", "roca2.png"};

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

struct Roca {
    bool activa;
    float x, y;  // su centro
    int talla;
    int rumbo;  // en grados
};

const Nave SALIDA = {124, 92, 0, 0};
Nave nave = SALIDA;
int mando = REPOSO, mandoAnterior = REPOSO;

// El disparo i ocupa el hueco i de las cuatro tablas.
bool activo[HUECOS];
int columna[HUECOS];
int fila[HUECOS];
int angulo[HUECOS];

char cielo[FILAS][COLUMNAS];
int esperaGiro, esperaDisparo;

Roca rocas[ROCAS];
int puntos, vidas, oleada;
int escudo, chispas;  // fotogramas que les quedan
Punto estallido;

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
    nave.x = limitar(x, 0, ANCHO - LADO_NAVE);
    nave.y = limitar(y, 0, ALTO - LADO_NAVE);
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
    ponerCelda(columna[i], fila[i], '*', Color::Amarillo);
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

// Si los siete sprites están ocupados, la roca no nace.
void crearRoca(float x, float y, int talla, int rumbo) {
    for (int r = 0; r < ROCAS; r++) {
        if (rocas[r].activa) continue;
        rocas[r] = {true, x, y, talla, rumbo};
        return;
    }
}

int contarRocas() {
    int cuenta = 0;
    for (int r = 0; r < ROCAS; r++)
        if (rocas[r].activa) cuenta++;
    return cuenta;
}

// Lo que sale del todo por un lado entra por el otro.
float envolver(float valor, float limite, float radio) {
    if (valor < -radio) return limite + radio;
    if (valor > limite + radio) return -radio;
    return valor;
}

void moverRoca(int r) {
    Roca roca = rocas[r];
    float x = roca.x + RAPIDEZ[roca.talla] * coseno(roca.rumbo);
    float y = roca.y + RAPIDEZ[roca.talla] * seno(roca.rumbo);
    rocas[r].x = envolver(x, ANCHO, RADIOS[roca.talla]);
    rocas[r].y = envolver(y, ALTO, RADIOS[roca.talla]);
}

Circulo circuloDeRoca(int r) {
    return {rocas[r].x, rocas[r].y, RADIOS[rocas[r].talla]};
}

Circulo circuloDeDisparo(int i) {
    float mitad = CELDA / 2;
    return {columna[i] * CELDA + mitad, fila[i] * CELDA + mitad,
            3};
}

Circulo circuloDeNave() {
    float mitad = LADO_NAVE / 2;
    return {nave.x + mitad, nave.y + mitad, 5};
}

void romperRoca(int r) {
    Roca rota = rocas[r];
    rocas[r].activa = false;
    estallido = {rota.x, rota.y};
    chispas = DURACION_CHISPAS;
    sonar(Efecto::Explosion);
    if (rota.talla == 0) return;
    int desvio = azar(30, 70);
    crearRoca(rota.x, rota.y, rota.talla - 1,
              rota.rumbo + desvio);
    crearRoca(rota.x, rota.y, rota.talla - 1,
              rota.rumbo - desvio);
}

void comprobarDisparo(int i) {
    for (int r = 0; r < ROCAS; r++) {
        if (!rocas[r].activa) continue;
        if (chocan(circuloDeDisparo(i), circuloDeRoca(r))) {
            borrarDisparo(i);
            activo[i] = false;
            puntos += PREMIOS[rocas[r].talla];
            romperRoca(r);
            return;
        }
    }
}

void comprobarNave() {
    for (int r = 0; r < ROCAS; r++) {
        if (!rocas[r].activa || escudo > 0) continue;
        if (chocan(circuloDeNave(), circuloDeRoca(r))) {
            romperRoca(r);
            vidas--;
            nave = SALIDA;
            escudo = DURACION_ESCUDO;
            sonar(Efecto::Golpe);
        }
    }
}

// Tres, cinco y siete rocas, que entran por arriba.
void lanzarOleada() {
    oleada++;
    for (int r = 0; r < 1 + 2 * oleada; r++)
        crearRoca(azar(0, ANCHO), 0, GRANDE, azar(30, 150));
    escudo = DURACION_ESCUDO;
}

void empezarPartida() {
    for (int i = 0; i < HUECOS; i++) activo[i] = false;
    for (int r = 0; r < ROCAS; r++) rocas[r].activa = false;
    crearCielo();
    nave = SALIDA;
    puntos = 0;
    vidas = VIDAS;
    oleada = 0;
    lanzarOleada();
}

bool terminada() {
    return vidas <= 0 ||
           (oleada == OLEADAS && contarRocas() == 0);
}

void arbitrar() {
    for (int i = 0; i < HUECOS; i++)
        if (activo[i]) comprobarDisparo(i);
    comprobarNave();
    if (escudo > 0) escudo--;
    if (vidas <= 0)
        sonar(Efecto::Derrota);
    else if (terminada())
        sonar(Efecto::Victoria);
    else if (contarRocas() == 0)
        lanzarOleada();
}

void dibujarRoca(int r) {
    Circulo c = circuloDeRoca(r);
    dibujarSprite(DIBUJOS[rocas[r].talla], c.x - c.radio,
                  c.y - c.radio);
    mostrarCirculo(c);
}

void dibujarChispas() {
    for (int grados = 0; grados < 360; grados += 24) {
        float r = (DURACION_CHISPAS - chispas) *
                  (5 + grados % 7) / 8.0;
        dibujarCirculo(estallido.x + r * coseno(grados),
                       estallido.y + r * seno(grados),
                       chispas / 10.0, Color::Naranja);
    }
}

// Tapa las rocas que asoman por la derecha del campo.
void dibujarPanel() {
    const int X = ANCHO + 5;
    dibujarRectangulo(ANCHO, 0, 64, ALTO, Color::Noche);
    dibujarTexto(X, 8,
                 "PUNTOS\n\n\nOLEADA\n\n\nROCAS\n\n\nVIDAS",
                 Color::Celeste);
    dibujarNumero(X, 18, puntos, Color::Amarillo);
    dibujarNumero(X, 48, oleada);
    dibujarNumero(X, 78, contarRocas());
    for (int i = 0; i < vidas; i++)
        dibujarSprite("cohete0", X + 18 * i, 108);
    dibujarTexto(X, 146, "←→ gira\n↑↓ vel.\n\nEspacio\ndispara",
                 Color::Gris);
}

void dibujarFinal() {
    dibujarRectangulo(32, 72, 192, 52, Color::Noche);
    if (vidas > 0)
        dibujarTexto(60, 84, "¡CIELO DESPEJADO!", Color::Verde);
    else
        dibujarTexto(60, 84, "FIN DE LA PARTIDA", Color::Rojo);
    dibujarTexto(44, 104, "Intro: jugar otra vez");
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
    Circulo c = circuloDeNave();
    mostrarCirculo(c);
    if (escudo > 0)
        dibujarCircunferencia(c.x, c.y, 10 + escudo / 30,
                              Color::Turquesa);
}

void dibujar() {
    for (int i = 0; i < HUECOS; i++)
        if (activo[i]) mostrarCirculo(circuloDeDisparo(i));
    for (int r = 0; r < ROCAS; r++)
        if (rocas[r].activa) dibujarRoca(r);
    if (vidas > 0) dibujarNave();
    if (chispas > 0) dibujarChispas();
    dibujarPanel();
    if (terminada()) dibujarFinal();
}

int main() {
    usarCeldas(40);
    pintarFondo(Color::Negro);
    definirCaracter('*', BOLA);
    empezarPartida();
    Temporizador pasoNave("nave", MS_NAVE);
    Temporizador pasoDisparos("disparos", MS_DISPAROS);

    while (siguienteFotograma()) {
        leerMando();
        if (pasoDisparos.toca()) moverDisparos();
        for (int r = 0; r < ROCAS; r++)
            if (rocas[r].activa) moverRoca(r);
        if (!terminada()) {
            girarNave();
            acelerarNave();
            if (pasoNave.toca()) moverNave();
            leerGatillo();
            arbitrar();
        } else if (recienPulsada(Tecla::Intro)) {
            empezarPartida();
        }
        dibujar();
        if (chispas > 0) chispas--;
    }
}
