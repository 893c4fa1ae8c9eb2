// Parábolas: da forma al vuelo y recoge las estrellas.
#include <juego.h>

const int ANCHO = 320;
const int TECHO = 14;  // donde acaba el marcador
const int SUELO = 144;
const int PANEL = 150;  // donde empiezan las cuentas

const int AGARRE = 8;  // desde dónde se atrapa un tirador
const int P_MINIMA = 20;
const float AVANCE = 2;  // píxeles por fotograma
const int RADIO_BOLA = 4;
const int RADIO_ESTRELLA = 5;

const int BOLAS = 7;
const int NIVELES = 4;
const int ESTRELLAS = 3;
const Punto CIELO[NIVELES][ESTRELLAS] = {
    {{100, 70}, {160, 40}, {220, 70}},
    {{40, 90}, {70, 45}, {160, 90}},
    {{70, 130}, {150, 67}, {290, 90}},
    {{90, 50}, {130, 90}, {250, 30}},
};

// El dibujo de un 1 pequeño, para escribir x₁.
const int UNO[8] = {0b00000000, 0b00000000, 0b00000000,
                    0b00100000, 0b01100000, 0b00100000,
                    0b00100000, 0b01110000};

Punto vertice = {130, 60};
float p = 60;
Parabola curva;
bool llevaVertice, llevaFoco;
Punto bola;
bool vuela;
bool recogida[ESTRELLAS];
int recogidas, nivel, bolas;
bool ganada, perdida;

void calcularCurva() {
    float x1 = vertice.x;
    float y1 = vertice.y;
    curva.a = 1 / (2 * p);
    curva.b = -x1 / p;
    curva.c = x1 * x1 / (2 * p) + y1;
}

Punto foco() {
    return {vertice.x, vertice.y + p / 2};
}

// Al guardarlo en un int, el valor pierde sus decimales.
float limitar(int valor, int minimo, int maximo) {
    if (valor < minimo) return minimo;
    if (valor > maximo) return maximo;
    return valor;
}

// La p no puede acercarse a 0, porque dividimos entre ella.
void ponerFoco(float y) {
    float nueva = 2 * (y - vertice.y);
    if (nueva >= P_MINIMA || nueva <= -P_MINIMA) p = nueva;
}

void arrastrar() {
    Punto raton = posicionRaton();
    if (recienPulsada(Tecla::Raton)) {
        llevaVertice = distancia(raton, vertice) <= AGARRE;
        llevaFoco = distancia(raton, foco()) <= AGARRE;
    }
    if (!pulsada(Tecla::Raton)) return;
    float x = limitar(raton.x, 0, ANCHO - 1);
    float y = limitar(raton.y, TECHO, SUELO);
    if (llevaVertice)
        vertice = {x, y};
    else if (llevaFoco)
        ponerFoco(y);
}

void reponerEstrellas() {
    for (int i = 0; i < ESTRELLAS; i++) recogida[i] = false;
    recogidas = 0;
}

void empezar() {
    reponerEstrellas();
    nivel = 0;
    bolas = BOLAS;
    vuela = false;
    ganada = false;
    perdida = false;
}

bool seVe(float x) {
    float y = curva.alturaEn(x);
    return y >= 0 && y <= SUELO + RADIO_BOLA;
}

// La bola sale de donde la curva entra en la pantalla.
void lanzar() {
    if (vuela || ganada || perdida) return;
    bola.x = vertice.x;
    while (bola.x > 0 && seVe(bola.x - 1)) bola.x--;
    vuela = true;
    bolas--;
    sonar(Efecto::Salto);
}

void moverBola() {
    bola.x += AVANCE;
    bola.y = curva.alturaEn(bola.x);
}

Circulo formaDeEstrella(int i) {
    Punto lugar = CIELO[nivel][i];
    return {lugar.x, lugar.y, RADIO_ESTRELLA};
}

void recoger() {
    Circulo forma = {bola.x, bola.y, RADIO_BOLA};
    mostrarCirculo(forma);
    for (int i = 0; i < ESTRELLAS; i++) {
        if (!recogida[i] && chocan(forma, formaDeEstrella(i))) {
            recogida[i] = true;
            recogidas++;
            sonarTono(440 + 110 * recogidas, 120);
        }
    }
}

// Solo valen las tres estrellas en un mismo vuelo.
void aterrizar() {
    vuela = false;
    bool pleno = recogidas == ESTRELLAS;
    ganada = pleno && nivel == NIVELES - 1;
    perdida = !ganada && bolas == 0;
    if (ganada)
        sonar(Efecto::Victoria);
    else if (perdida)
        sonar(Efecto::Derrota);
    else if (pleno)
        sonar(Efecto::Premio);
    else
        sonar(Efecto::Golpe);
    if (ganada || perdida) return;
    if (pleno) nivel++;
    reponerEstrellas();
}

void volar() {
    moverBola();
    recoger();
    if (bola.x > ANCHO || !seVe(bola.x)) aterrizar();
}

void dibujarPaisaje() {
    for (int i = 0; i < 10; i++)
        dibujarRectangulo(
            0, i * 15, ANCHO, 15,
            rgb(11 + i * 3, 14 + i * 3, 26 + i * 8));
    dibujarCirculo(40, 215, 92, rgb(18, 52, 62));
    dibujarCirculo(170, 262, 130, rgb(18, 52, 62));
    dibujarCirculo(290, 200, 84, rgb(18, 52, 62));
}

void dibujarCurva() {
    for (int x = 0; x < ANCHO; x += 4) {
        float y = curva.a * x * x + curva.b * x + curva.c;
        if (y > TECHO && y < SUELO)
            dibujarRectangulo(x - 1, y - 1, 2, 2,
                              Color::Celeste);
    }
}

void dibujarEstrellas() {
    for (int i = 0; i < ESTRELLAS; i++) {
        Circulo c = formaDeEstrella(i);
        if (recogida[i]) {
            dibujarCircunferencia(c.x, c.y, c.radio,
                                  Color::Verde);
        } else {
            float latido = seno(numeroDeFotograma() * 4);
            dibujarCirculo(c.x, c.y, c.radio + 1 + latido,
                           Color::Marron);
            dibujarTexto(c.x - 3, c.y - 3, "★",
                         Color::Amarillo);
            mostrarCirculo(c);
        }
    }
}

void dibujarTiradores() {
    Punto f = foco();
    dibujarLinea(vertice.x, vertice.y, f.x, f.y, Color::Gris);
    dibujarCircunferencia(vertice.x, vertice.y, 5,
                          Color::Turquesa);
    dibujarCirculo(vertice.x, vertice.y, 2, Color::Turquesa);
    dibujarCircunferencia(f.x, f.y, 5, Color::Rosa);
    dibujarCirculo(f.x, f.y, 2, Color::Rosa);
    dibujarTexto(f.x + 9, f.y - 4, "foco", Color::Rosa);
}

void dibujarBola() {
    dibujarCirculo(bola.x, bola.y, RADIO_BOLA, Color::Naranja);
    dibujarCirculo(bola.x - 1, bola.y - 1, 1);
}

void dibujarCuentas() {
    dibujarTexto(4, 154, "x₁=", Color::Turquesa);
    dibujarNumero(30, 154, vertice.x);
    dibujarTexto(4, 165, "y₁=", Color::Turquesa);
    dibujarNumero(30, 165, vertice.y);
    dibujarTexto(4, 176, "p =", Color::Rosa);
    dibujarNumero(30, 176, p);
    dibujarTexto(76, 154, "a = 1/(2·p)        = 1/",
                 Color::Celeste);
    dibujarNumero(260, 154, 2 * p);
    dibujarTexto(76, 165,
                 "b = -x₁/p          =", Color::Celeste);
    dibujarNumero(244, 165, curva.b);
    dibujarTexto(76, 176,
                 "c = x₁²/(2·p) + y₁ =", Color::Celeste);
    dibujarNumero(244, 176, curva.c);
}

void dibujarPanel() {
    dibujarRectangulo(0, SUELO, ANCHO, PANEL - SUELO,
                      Color::Bosque);
    dibujarRectangulo(0, PANEL, ANCHO, 50, Color::Noche);
    dibujarCuentas();
    dibujarTextoCentrado(190,
                         "Arrastra los aros   Espacio: lanzar",
                         Color::Gris);
}

void dibujarMarcador() {
    dibujarRectangulo(0, 0, ANCHO, TECHO, Color::Noche);
    dibujarTexto(4, 3, "NIVEL", Color::Gris);
    dibujarNumero(52, 3, nivel + 1, Color::Amarillo);
    dibujarTextoCentrado(3, "y = a·x² + b·x + c",
                         Color::Celeste);
    for (int i = 1; i <= bolas; i++)
        dibujarCirculo(ANCHO - i * 9, 7, 3, Color::Naranja);
}

void dibujarCartel(Texto titulo, Color color) {
    dibujarRectangulo(64, 56, 192, 44, Color::Noche);
    dibujarMarco(64, 56, 192, 44, color);
    dibujarTextoCentrado(66, titulo, color);
    dibujarTextoCentrado(83, "Intro: otra partida");
}

void dibujar() {
    dibujarPaisaje();
    dibujarCurva();
    dibujarEstrellas();
    dibujarTiradores();
    if (vuela) dibujarBola();
    dibujarPanel();
    dibujarMarcador();
    if (ganada)
        dibujarCartel("¡CIELO DESPEJADO!", Color::Verde);
    if (perdida) dibujarCartel("SIN BOLAS", Color::Rojo);
    Punto raton = posicionRaton();
    dibujarSprite("mira", raton.x - 8, raton.y - 8);
}

int main() {
    definirCaracter(U'₁', UNO);
    empezar();
    while (siguienteFotograma()) {
        if (recienPulsada(Tecla::Intro)) empezar();
        if (!vuela) arrastrar();
        calcularCurva();
        if (recienPulsada(Tecla::Espacio)) lanzar();
        if (vuela) volar();
        dibujar();
    }
}
