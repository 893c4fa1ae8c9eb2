// Distancias: un triángulo que se arrastra y diez dardos.
#include <juego.h>

const int ANCHO = 320;
const int TECHO = 14;   // donde acaba el marcador
const int PANEL = 148;  // donde empiezan las cuentas
const int CASILLA = 20;

const int RADIO = 30;
const int AGARRE = 10;  // desde dónde se atrapa la esquina
const Punto REPOSO = {120, 100};

const int DARDOS = 10;
const int PREMIO = 10;
const int DURACION_AVISO = 40;  // en fotogramas

const int RAIZ[8] = {0b00001111, 0b00001000, 0b00001000,
                     0b11001000, 0b01001000, 0b00101000,
                     0b00010000, 0b00000000};

Punto centro = REPOSO;
Punto esquina = {200, 40};
Punto sentido;  // 1 o -1 en cada eje
bool arrastrando;
int dardos;  // los que quedan; con 0, la diana descansa
int puntos;
bool terminada;
Punto impacto;
int ganado;  // con el último dardo
int aviso;   // fotogramas que le quedan

bool enElCuadrado(Punto p) {
    float dx = p.x - centro.x;
    float dy = p.y - centro.y;
    bool cabeEnX = dx >= -RADIO && dx <= RADIO;
    bool cabeEnY = dy >= -RADIO && dy <= RADIO;
    return cabeEnX && cabeEnY;
}

bool enElCirculo(Punto p) {
    return distancia(centro, p) <= RADIO;
}

// Al guardarlo en un int, el valor pierde sus decimales.
float limitar(int valor, int minimo, int maximo) {
    if (valor < minimo) return minimo;
    if (valor > maximo) return maximo;
    return valor;
}

void seguirAlRaton() {
    Punto raton = posicionRaton();
    esquina.x = limitar(raton.x, 0, ANCHO - 1);
    esquina.y = limitar(raton.y, TECHO, PANEL - 1);
}

void arrastrar() {
    bool cerca = distancia(posicionRaton(), esquina) <= AGARRE;
    if (cerca && recienPulsada(Tecla::Raton))
        arrastrando = true;
    if (!pulsada(Tecla::Raton)) arrastrando = false;
    if (arrastrando) seguirAlRaton();
}

void empezar() {
    centro = REPOSO;
    sentido = {1, 1};
    dardos = DARDOS;
    puntos = 0;
    terminada = false;
    arrastrando = false;
}

// Corre más cuantos menos dardos quedan.
void moverDiana() {
    int rapidez = 1 + (DARDOS - dardos) / 4;
    if (centro.x <= RADIO) sentido.x = 1;
    if (centro.x >= ANCHO - RADIO) sentido.x = -1;
    if (centro.y <= TECHO + RADIO) sentido.y = 1;
    if (centro.y >= PANEL - RADIO) sentido.y = -1;
    centro.x += sentido.x * rapidez;
    centro.y += sentido.y;
}

// Cuanto más cerca del centro, más puntos.
int puntuar(Punto p) {
    if (!enElCirculo(p)) return 0;
    return PREMIO + RADIO - distancia(centro, p);
}

void lanzarDardo() {
    ganado = puntuar(esquina);
    puntos += ganado;
    impacto = esquina;
    aviso = DURACION_AVISO;
    if (ganado > 0)
        sonarTono(300 + 15 * ganado, 120);
    else
        sonar(Efecto::Golpe);
    dardos--;
    sentido.x = -sentido.x;  // la diana se espanta
    if (dardos == 0) {
        terminada = true;
        sonar(Efecto::Victoria);
    }
}

void jugar() {
    moverDiana();
    seguirAlRaton();
    if (recienPulsada(Tecla::Raton)) lanzarDardo();
}

void dibujarFondo() {
    pintarFondo(Color::Negro);
    for (int x = 0; x < ANCHO; x += CASILLA)
        dibujarLinea(x, TECHO, x, PANEL, Color::Noche);
    for (int y = CASILLA; y < PANEL; y += CASILLA)
        dibujarLinea(0, y, ANCHO, y, Color::Noche);
}

void dibujarDiana() {
    float x = centro.x, y = centro.y;
    float lado = 2 * RADIO + 1;
    dibujarRectangulo(x - RADIO, y - RADIO, lado, lado,
                      Color::Noche);
    dibujarMarco(x - RADIO, y - RADIO, lado, lado, Color::Rosa);
    dibujarCirculo(x, y, RADIO, Color::Azul);
    dibujarCirculo(x, y, RADIO * 0.75, Color::Negro);
    dibujarCirculo(x, y, RADIO * 0.5, Color::Azul);
    dibujarCirculo(x, y, RADIO * 0.25, Color::Negro);
    mostrarCaja({x - RADIO, y - RADIO, lado, lado},
                enElCuadrado(esquina));
    mostrarCirculo({x, y, RADIO}, enElCirculo(esquina));
}

void dibujarCatetos() {
    Punto codo = {esquina.x, centro.y};  // el ángulo recto
    dibujarLinea(centro.x, centro.y, codo.x, codo.y,
                 Color::Celeste);
    dibujarLinea(codo.x, codo.y, esquina.x, esquina.y,
                 Color::Verde);
    if (distancia(centro, codo) > RADIO + 20)
        dibujarTexto((centro.x + codo.x) / 2, codo.y + 3, "dx",
                     Color::Celeste);
    if (distancia(codo, esquina) > 20)
        dibujarTexto(codo.x + 4, (codo.y + esquina.y) / 2, "dy",
                     Color::Verde);
}

void dibujarHipotenusa() {
    dibujarLinea(centro.x, centro.y, esquina.x, esquina.y,
                 Color::Amarillo);
    dibujarCirculo(centro.x, centro.y, 2);
    dibujarCirculo(esquina.x, esquina.y, 3, Color::Amarillo);
    if (dardos == 0)
        dibujarCircunferencia(esquina.x, esquina.y, AGARRE,
                              Color::Amarillo);
}

void dibujarAviso() {
    float edad = DURACION_AVISO - aviso;
    float y = impacto.y - 14 - edad / 4;
    dibujarCircunferencia(impacto.x, impacto.y, edad / 3);
    if (ganado > 0)
        dibujarNumero(impacto.x - 8, y, ganado);
    else
        dibujarTexto(impacto.x - 20, y, "FUERA", Color::Rosa);
}

void dibujarCuentas() {
    float dx = esquina.x - centro.x;
    float dy = esquina.y - centro.y;
    float suma = dx * dx + dy * dy;
    dibujarTexto(6, 153, "dx =       dx² =", Color::Celeste);
    dibujarNumero(46, 153, dx);
    dibujarNumero(142, 153, dx * dx);
    dibujarTexto(6, 164, "dy =       dy² =", Color::Verde);
    dibujarNumero(46, 164, dy);
    dibujarNumero(142, 164, dy * dy);
    dibujarTexto(6, 175, " d = √       =", Color::Amarillo);
    dibujarNumero(56, 175, suma);
    dibujarNumero(126, 175, distancia(centro, esquina));
}

void dibujarRespuesta(float y, bool dentro) {
    if (dentro)
        dibujarTexto(298, y, "sí", Color::Verde);
    else
        dibujarTexto(298, y, "no", Color::Gris);
}

void dibujarPanel() {
    dibujarRectangulo(0, PANEL, ANCHO, 52, Color::Noche);
    dibujarLinea(0, PANEL, ANCHO, PANEL, Color::Azul);
    dibujarCuentas();
    dibujarTexto(210, 153, "¿Cuadrado?", Color::Rosa);
    dibujarRespuesta(153, enElCuadrado(esquina));
    dibujarTexto(210, 164, "¿Círculo?", Color::Celeste);
    dibujarRespuesta(164, enElCirculo(esquina));
    if (dardos > 0)
        dibujarTextoCentrado(
            189, "Ratón: apuntar   Clic: lanzar", Color::Gris);
    else
        dibujarTextoCentrado(
            189, "Arrastra la esquina   Intro: jugar",
            Color::Gris);
}

void dibujarMarcador() {
    dibujarRectangulo(0, 0, ANCHO, TECHO, Color::Noche);
    dibujarTexto(6, 3, "PUNTOS", Color::Gris);
    dibujarNumero(62, 3, puntos, Color::Amarillo);
    for (int i = 1; i <= dardos; i++)
        dibujarTexto(ANCHO - 4 - i * 9, 3, "↑",
                     Color::Turquesa);
    if (terminada)
        dibujarTexto(186, 3, "FIN DE LA TIRADA",
                     Color::Turquesa);
}

void dibujar() {
    dibujarFondo();
    dibujarDiana();
    dibujarCatetos();
    dibujarHipotenusa();
    if (aviso > 0) dibujarAviso();
    dibujarPanel();
    dibujarMarcador();
    Punto raton = posicionRaton();
    dibujarSprite("mira", raton.x - 8, raton.y - 8);
}

int main() {
    definirCaracter(U'√', RAIZ);
    while (siguienteFotograma()) {
        if (recienPulsada(Tecla::Intro)) empezar();
        if (dardos > 0)
            jugar();
        else
            arrastrar();
        if (aviso > 0) aviso--;
        dibujar();
    }
}
