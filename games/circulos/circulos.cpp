// Círculos: un escudo que gira alrededor de una nave.
#include <juego.h>

const int ANCHO = 320;
const int TECHO = 14;   // donde acaba el marcador
const int PANEL = 152;  // donde empiezan las cuentas
const int ESTRELLAS = 30;

const int AGARRE = 12;       // desde dónde se atrapa algo
const int GIRO_MAXIMO = 10;  // grados por fotograma
const int RADIO_ESCUDO = 8;
const int RADIO_NAVE = 10;
const int RADIO_ROCA = 6;

const int ALA = 140;   // grados entre la punta y cada ala
const int ROCAS = 12;  // las que hay que parar
const int VIDAS = 3;
const int LEJANIA = 130;          // de donde sale cada roca
const int DURACION_CHISPAS = 24;  // en fotogramas

struct Roca {
    float angulo;
    float lejania;  // su distancia al centro
};

Punto centro = {160, 82};
int radio;
int angulo = 30;  // en grados, de 0 a 359
bool llevaEscudo, llevaCentro;
Roca roca;
bool jugando;
int paradas;
int vidas = VIDAS;
Punto impacto;
int chispas;  // fotogramas que les quedan

// El punto que está a una distancia r de otro, en un ángulo.
Punto alrededor(Punto origen, float r, float grados) {
    float x = origen.x + r * coseno(grados);
    float y = origen.y + r * seno(grados);
    return {x, y};
}

Punto escudoEn(int grados) {
    return alrededor(centro, radio, grados);
}

// Gira de grado en grado, mientras así se acerque a la meta.
void girarHacia(Punto meta) {
    for (int i = 0; i < GIRO_MAXIMO; i++) {
        float ahora = distancia(escudoEn(angulo), meta);
        if (distancia(escudoEn(angulo + 1), meta) < ahora)
            angulo++;
        else if (distancia(escudoEn(angulo - 1), meta) < ahora)
            angulo--;
    }
    angulo = (angulo + 360) % 360;
}

void arrastrar() {
    Punto raton = posicionRaton();
    if (recienPulsada(Tecla::Raton)) {
        llevaEscudo =
            distancia(raton, escudoEn(angulo)) <= AGARRE;
        llevaCentro = distancia(raton, centro) <= AGARRE;
    }
    if (!pulsada(Tecla::Raton)) return;
    if (llevaEscudo) {
        girarHacia(raton);
    } else if (llevaCentro && raton.y > TECHO &&
               raton.y < PANEL) {
        int x = raton.x, y = raton.y;  // sin decimales
        centro.x = x;
        centro.y = y;
    }
}

void lanzarRoca() {
    roca.angulo = azar(0, 359);
    roca.lejania = LEJANIA;
}

void empezar() {
    centro = {160, 82};
    paradas = 0;
    vidas = VIDAS;
    jugando = true;
    llevaEscudo = false;
    llevaCentro = false;
    lanzarRoca();
}

Circulo formaDeLaRoca() {
    Punto p = alrededor(centro, roca.lejania, roca.angulo);
    return {p.x, p.y, RADIO_ROCA};
}

Circulo formaDelEscudo() {
    Punto p = escudoEn(angulo);
    return {p.x, p.y, RADIO_ESCUDO};
}

void romperRoca() {
    impacto = alrededor(centro, roca.lejania, roca.angulo);
    chispas = DURACION_CHISPAS;
    lanzarRoca();
    jugando = paradas < ROCAS && vidas > 0;
    if (paradas == ROCAS) sonar(Efecto::Victoria);
    if (vidas == 0) sonar(Efecto::Derrota);
}

void moverRoca() {
    roca.lejania -= 0.6 + 0.04 * paradas;
    roca.angulo += 0.05 * paradas;
}

void jugar() {
    girarHacia(posicionRaton());
    moverRoca();
    Circulo nave = {centro.x, centro.y, RADIO_NAVE};
    if (chocan(formaDeLaRoca(), formaDelEscudo())) {
        paradas++;
        sonarTono(400 + 40 * paradas, 100);
        romperRoca();
    } else if (chocan(formaDeLaRoca(), nave)) {
        vidas--;
        sonar(Efecto::Explosion);
        romperRoca();
    }
}

void dibujarCielo() {
    pintarFondo(Color::Negro);
    // Estas cuentas solo desperdigan las estrellas.
    for (int i = 1; i <= ESTRELLAS; i++)
        dibujarPunto(i * 131 % ANCHO, TECHO + i * i * 17 % 137,
                     Color::Pizarra);
    dibujarCirculo(292, 140, 34, rgb(44, 30, 84));
    dibujarCirculo(280, 124, 6, rgb(32, 22, 66));
    dibujarCirculo(304, 136, 4, rgb(32, 22, 66));
}

// El radio y sus dos catetos.
void dibujarOrbita() {
    Punto p = escudoEn(angulo);
    dibujarCircunferencia(centro.x, centro.y, radio,
                          Color::Azul);
    dibujarLinea(centro.x, centro.y, p.x, centro.y,
                 Color::Celeste);
    dibujarLinea(p.x, centro.y, p.x, p.y, Color::Verde);
    dibujarLinea(centro.x, centro.y, p.x, p.y, Color::Amarillo);
    for (int grados = 0; grados < angulo; grados += 15) {
        Punto marca = alrededor(centro, 24, grados);
        dibujarPunto(marca.x, marca.y, Color::Naranja);
    }
}

void dibujarNave() {
    Punto punta = alrededor(centro, 16, angulo);
    Punto derecha = alrededor(centro, 13, angulo + ALA);
    Punto izquierda = alrededor(centro, 13, angulo - ALA);
    Punto cola = alrededor(centro, 5, angulo + 180);
    dibujarTriangulo(punta, derecha, cola, Color::Gris);
    dibujarTriangulo(punta, izquierda, cola, Color::Blanco);
    dibujarCirculo(centro.x, centro.y, 2, Color::Azul);
    mostrarCirculo({centro.x, centro.y, RADIO_NAVE});
}

void dibujarEscudo() {
    Circulo c = formaDelEscudo();
    dibujarCircunferencia(c.x, c.y, c.radio, Color::Turquesa);
    dibujarCirculo(c.x, c.y, c.radio / 2, Color::Turquesa);
    mostrarCirculo(c);
}

// Una señal roja dice por dónde viene, aunque aún no se vea.
void dibujarRoca() {
    Circulo c = formaDeLaRoca();
    Punto alerta = alrededor(centro, radio + 13, roca.angulo);
    dibujarCirculo(alerta.x, alerta.y, 2, Color::Rojo);
    dibujarCirculo(c.x, c.y, c.radio, Color::Naranja);
    dibujarCirculo(c.x, c.y, c.radio - 1, Color::Marron);
    dibujarCirculo(c.x - 2, c.y - 1, 1, Color::Negro);
    mostrarCirculo(c);
}

void dibujarChispas() {
    float r = DURACION_CHISPAS - chispas;
    for (int grados = 0; grados < 360; grados += 45) {
        Punto p = alrededor(impacto, r, grados);
        dibujarCirculo(p.x, p.y, chispas / 10.0,
                       Color::Amarillo);
    }
}

void dibujarCuenta(float y, float origen, float resultado) {
    dibujarNumero(46, y, origen);
    dibujarNumero(94, y, radio);
    dibujarNumero(166, y, angulo, Color::Amarillo);
    dibujarNumero(230, y, resultado);
}

void dibujarCuentas() {
    Punto p = escudoEn(angulo);
    dibujarTexto(14, 156,
                 "x =     +    · cos(   °) =", Color::Celeste);
    dibujarCuenta(156, centro.x, p.x);
    dibujarTexto(14, 166,
                 "y =     +    · sen(   °) =", Color::Verde);
    dibujarCuenta(166, centro.y, p.y);
    dibujarTexto(46, 178, "cos =", Color::Celeste);
    dibujarNumero(94, 178, coseno(angulo));
    dibujarTexto(166, 178, "sen =", Color::Verde);
    dibujarNumero(214, 178, seno(angulo));
}

void dibujarPanel() {
    dibujarRectangulo(0, PANEL, ANCHO, 48, Color::Noche);
    dibujarLinea(0, PANEL, ANCHO, PANEL, Color::Azul);
    dibujarCuentas();
    if (jugando)
        dibujarTextoCentrado(190, "Ratón: girar el escudo",
                             Color::Gris);
    else
        dibujarTextoCentrado(
            190, "Arrastra escudo o nave   Intro: jugar",
            Color::Gris);
}

void dibujarMarcador() {
    dibujarRectangulo(0, 0, ANCHO, TECHO, Color::Noche);
    dibujarTexto(6, 3, "FALTAN", Color::Gris);
    dibujarNumero(62, 3, ROCAS - paradas, Color::Amarillo);
    for (int i = 1; i <= vidas; i++)
        dibujarSprite("vida", ANCHO - 3 - i * 10, 3);
    if (paradas == ROCAS)
        dibujarTextoCentrado(3, "¡NAVE A SALVO!", Color::Verde);
    if (vidas == 0)
        dibujarTextoCentrado(3, "¡NAVE AVERIADA!", Color::Rojo);
}

void dibujar() {
    dibujarCielo();
    dibujarOrbita();
    dibujarNave();
    dibujarEscudo();
    if (jugando) dibujarRoca();
    if (chispas > 0) dibujarChispas();
    dibujarPanel();
    dibujarMarcador();
    Punto raton = posicionRaton();
    dibujarSprite("mira", raton.x - 8, raton.y - 8);
}

int main() {
    while (siguienteFotograma()) {
        radio = ajuste("radio", 50, 30, 65);
        if (recienPulsada(Tecla::Intro)) empezar();
        if (jugando)
            jugar();
        else
            arrastrar();
        if (chispas > 0) chispas--;
        dibujar();
    }
}
