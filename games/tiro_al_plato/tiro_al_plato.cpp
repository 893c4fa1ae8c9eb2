// TiroAlPlato: doce platos, una mira y una parábola.
#include <juego.h>

const int ANCHO = 320;
const int ALTO = 200;
const int SUELO = 170;  // la y donde empieza la hierba

const int PLATOS = 12;
const int RADIO_MINIMO = 5;
const int RADIO_MAXIMO = 25;
const float APERTURA = 60;  // la p de la parábola

const int MS_POR_PASO = 16;
const int MS_POR_PLATO = 3500;
const int DURACION_ROTURA = 70;   // en fotogramas
const int DURACION_FOGONAZO = 5;  // en fotogramas

struct Plato {
    float x, y;  // su centro
    float radio;
    float avance;  // píxeles por paso
    Parabola curva;
    bool vuela;
};

Plato plato;
int premios[PLATOS];  // lo ganado con cada plato
int lanzados, aciertos, puntos;
int rotura, fogonazo;  // fotogramas que les quedan
bool terminada;

Temporizador vuelo("vuelo", MS_POR_PASO);
Temporizador maquina("máquina", MS_POR_PLATO);

// La parábola de apertura p con su vértice en (x1, y1).
Parabola conVertice(float x1, float y1, float p) {
    Parabola curva;
    curva.a = 1 / (2 * p);
    curva.b = -x1 / p;
    curva.c = x1 * x1 / (2 * p) + y1;
    return curva;
}

// ¿Queda el plato entero bajo la hierba en esa x?
bool tapadoEn(float x) {
    float y = plato.curva.alturaEn(x);
    return y - plato.radio > SUELO;
}

void lanzarPlato() {
    float x1 = azar(140, 180);
    float y1 = azar(45, 80);
    plato.curva = conVertice(x1, y1, APERTURA);
    plato.radio = azar(RADIO_MINIMO, RADIO_MAXIMO);
    plato.avance = azar(13, 16) / 10.0;  // de 1.3 a 1.6

    // Empieza donde la curva asoma sobre la hierba.
    plato.x = 0;
    while (plato.x < x1 && tapadoEn(plato.x)) plato.x++;
    plato.vuela = true;
    rotura = 0;  // retira los trozos del plato anterior
    lanzados++;
    sonar(Efecto::Salto);
}

void moverPlato() {
    if (plato.vuela && vuelo.toca()) {
        plato.x += plato.avance;
        bool fuera = plato.x >= ANCHO;
        if (fuera || tapadoEn(plato.x)) plato.vuela = false;
    }
    plato.y = plato.curva.alturaEn(plato.x);
}

void romperPlato() {
    int premio = ANCHO - plato.x;
    premios[lanzados - 1] = premio;
    puntos += premio;
    aciertos++;
    plato.vuela = false;
    rotura = DURACION_ROTURA;
    sonar(Efecto::Explosion);
}

void disparar() {
    bool clic = recienPulsada(Tecla::Raton);
    if (clic) {
        fogonazo = DURACION_FOGONAZO;
        sonar(Efecto::Disparo);
    }
    if (!plato.vuela) return;

    Circulo blanco = {plato.x, plato.y, plato.radio};
    bool apuntado = estaDentro(posicionRaton(), blanco);
    if (clic && apuntado) romperPlato();
}

void empezarPartida() {
    for (int i = 0; i < PLATOS; i++) premios[i] = 0;
    lanzados = 0;
    aciertos = 0;
    puntos = 0;
    terminada = false;
    maquina.reiniciar();
    lanzarPlato();
}

// La máquina lanza a su ritmo, y nunca dos platos a la vez.
void jugar() {
    if (!plato.vuela && maquina.toca()) {
        if (lanzados < PLATOS) {
            lanzarPlato();
        } else {
            terminada = true;
            sonar(Efecto::Victoria);
        }
    }
    moverPlato();
    disparar();
}

void apagarEfectos() {
    if (rotura > 0) rotura--;
    if (fogonazo > 0) fogonazo--;
}

// Franjas del azul de la noche al rosa del atardecer.
void dibujarCielo() {
    for (int i = 0; i < 17; i++) {
        int luz = i * i;
        Color color =
            rgb(20 + luz * 3 / 4, 26 + luz / 4, 72 + i * 4);
        dibujarRectangulo(0, i * 10, ANCHO, 10, color);
    }
    // Los restos reparten las estrellas sin orden aparente.
    for (int i = 1; i <= 24; i++)
        dibujarPunto(i * 97 % ANCHO, 16 + i * i * 7 % 71,
                     Color::Gris);
}

void dibujarPico(float x, float radio, float alto,
                 Color color) {
    Punto cima = {x, SUELO - alto};
    dibujarTriangulo({x - radio, SUELO}, cima,
                     {x + radio, SUELO}, color);
}

void dibujarMontes() {
    const Color LEJOS = rgb(84, 56, 122);
    const Color CERCA = rgb(48, 42, 98);
    const Color PINO = rgb(16, 52, 58);
    dibujarPico(40, 80, 44, LEJOS);
    dibujarPico(135, 70, 30, LEJOS);
    dibujarPico(255, 90, 52, LEJOS);
    dibujarPico(85, 75, 24, CERCA);
    dibujarPico(205, 65, 20, CERCA);
    dibujarPico(315, 70, 32, CERCA);
    for (int i = 0; i < 4; i++) {
        dibujarPico(3 + i * 9, 6, 28 - i * 5, PINO);
        dibujarPico(317 - i * 10, 6, 24 - i * 4, PINO);
    }
}

void dibujarHierba() {
    dibujarRectangulo(0, SUELO, ANCHO, ALTO - SUELO,
                      rgb(18, 66, 54));
    dibujarRectangulo(0, SUELO, ANCHO, 3, Color::Bosque);
}

void dibujarPlato() {
    float x = plato.x, y = plato.y, r = plato.radio;
    dibujarCirculo(x, y, r, Color::Naranja);
    dibujarCirculo(x, y, r * 0.7, rgb(205, 88, 30));
    dibujarCirculo(x, y, r * 0.55, Color::Naranja);
    dibujarCirculo(x, y, r * 0.25, Color::Amarillo);
}

// Los trozos se separan, caen y encogen.
void dibujarRotura() {
    float t = DURACION_ROTURA - rotura;
    float lado = 1 + plato.radio / 3 * rotura / DURACION_ROTURA;
    for (int grados = 0; grados < 360; grados += 30) {
        float r = plato.radio / 2 + t * (5 + grados % 7) / 10;
        float x = plato.x + r * coseno(grados);
        float y = plato.y + r * seno(grados) + t * t / 40;
        dibujarTriangulo({x - lado, y}, {x, y - lado},
                         {x + lado / 2, y + lado / 2},
                         Color::Naranja);
    }
    float y = plato.y - 16 - t / 6;
    dibujarTexto(plato.x - 16, y, "+");
    dibujarNumero(plato.x - 8, y, premios[lanzados - 1]);
}

void dibujarMarcador() {
    dibujarTexto(6, 5, "PUNTOS", Color::Celeste);
    dibujarNumero(62, 5, puntos);
    dibujarTexto(6, 177, "QUEDAN", Color::Verde);
    dibujarNumero(62, 177, PLATOS - lanzados);
    for (int i = 0; i < PLATOS; i++) {
        float x = ANCHO - 4 - (PLATOS - i) * 10;
        bool enElAire = i == lanzados - 1 && plato.vuela;
        if (i >= lanzados || enElAire)
            dibujarTexto(x, 177, "○", Color::Gris);
        else if (premios[i] > 0)
            dibujarTexto(x, 177, "●", Color::Naranja);
        else
            dibujarTexto(x, 177, "×", Color::Rosa);
    }
    dibujarTextoCentrado(189, "Ratón: apuntar   Clic: disparar",
                         Color::Gris);
}

void dibujarFinal() {
    dibujarRectangulo(64, 42, 192, 84, Color::Negro);
    dibujarMarco(64, 42, 192, 84, Color::Naranja);
    dibujarTextoCentrado(52, "FIN DE LA TIRADA",
                         Color::Amarillo);
    dibujarTexto(88, 72, "Platos rotos", Color::Celeste);
    dibujarNumero(200, 72, aciertos);
    dibujarTexto(88, 86, "Puntuación", Color::Celeste);
    dibujarNumero(200, 86, puntos);
    dibujarTextoCentrado(108, "Intro: jugar otra vez");
}

void dibujarMira() {
    Punto mira = posicionRaton();
    if (fogonazo > 0)
        dibujarCirculo(mira.x, mira.y, fogonazo,
                       Color::Amarillo);
    dibujarSprite("mira", mira.x - 8, mira.y - 8);
}

// Del fondo hacia delante: lo último queda encima.
void dibujar() {
    dibujarCielo();
    dibujarMontes();
    if (plato.vuela) dibujarPlato();
    if (rotura > 0) dibujarRotura();
    dibujarHierba();
    dibujarMarcador();
    if (terminada) dibujarFinal();
    dibujarMira();
}

int main() {
    empezarPartida();
    while (siguienteFotograma()) {
        if (terminada && recienPulsada(Tecla::Intro))
            empezarPartida();
        if (!terminada) jugar();
        dibujar();
        apagarEfectos();
    }
}
