// Un ejemplo de cada función de juego.h, para su referencia.
#include <juego.h>

int x = 0;
int puntos = 0;

void bucle() {
    //! [siguienteFotograma]
    while (siguienteFotograma() && x < 320) {
        x += 2;
        dibujarSprite("nave", x, 100);
    }
    //! [siguienteFotograma]

    //! [numeroDeFotograma]
    int segundos = numeroDeFotograma() / 60;
    dibujarNumero(8, 8, segundos);
    //! [numeroDeFotograma]

    //! [toca]
    Temporizador paso("marciano", 350);
    while (siguienteFotograma() && x < 350) {
        if (paso.toca()) x += 3;
    }
    //! [toca]

    //! [reiniciar]
    if (recienPulsada(Tecla::Intro)) paso.reiniciar();
    //! [reiniciar]

    //! [cambiarPeriodo]
    // Cuanto más corto, más deprisa.
    paso.cambiarPeriodo(200);
    //! [cambiarPeriodo]

    //! [azar]
    int dado = azar(1, 6);
    dibujarNumero(8, 8, dado);
    //! [azar]

    //! [ajuste]
    float radio = ajuste("radio", 20, 5, 80);
    dibujarCirculo(160, 100, radio);
    //! [ajuste]
}

void entrada() {
    //! [pulsada]
    if (pulsada(Tecla::Izquierda)) x -= 2;
    if (pulsada(Tecla::Derecha)) x += 2;
    //! [pulsada]

    //! [recienPulsada]
    // Una vez por clic, aunque no sueltes el botón.
    if (recienPulsada(Tecla::Raton)) sonar(Efecto::Disparo);
    //! [recienPulsada]

    //! [posicionRaton]
    Punto mira = posicionRaton();
    dibujarCircunferencia(mira.x, mira.y, 6);
    //! [posicionRaton]
}

void dibujo() {
    //! [rgb]
    pintarFondo(rgb(20, 40, 90));
    //! [rgb]

    //! [usarPantalla]
    usarPantalla(640, 400);
    //! [usarPantalla]

    //! [anchoPantalla]
    if (x > anchoPantalla()) x = 0;
    //! [anchoPantalla]

    //! [altoPantalla]
    dibujarTexto(4, altoPantalla() - 12, "Abajo del todo");
    //! [altoPantalla]

    //! [pintarFondo]
    pintarFondo(Color::Noche);
    //! [pintarFondo]

    //! [usarDobleBufer]
    // Solo parpadea mientras pulsas la B.
    usarDobleBufer(!pulsada(Tecla::B));
    //! [usarDobleBufer]

    //! [dibujarPunto]
    dibujarPunto(40, 25, Color::Amarillo);
    //! [dibujarPunto]

    //! [dibujarLinea]
    dibujarLinea(0, 180, 319, 180, Color::Verde);
    //! [dibujarLinea]

    //! [dibujarRectangulo]
    dibujarRectangulo(140, 185, 40, 6, Color::Celeste);
    //! [dibujarRectangulo]

    //! [dibujarMarco]
    dibujarMarco(0, 0, 320, 200, Color::Gris);
    //! [dibujarMarco]

    //! [dibujarCirculo]
    dibujarCirculo(270, 40, 18, Color::Amarillo);
    //! [dibujarCirculo]

    //! [dibujarCircunferencia]
    dibujarCircunferencia(160, 100, 30, Color::Rojo);
    //! [dibujarCircunferencia]

    //! [dibujarTriangulo]
    dibujarTriangulo({20, 180}, {60, 120}, {100, 180},
                     Color::Bosque);
    //! [dibujarTriangulo]

    //! [dibujarSprite]
    dibujarSprite("marciano", 25, 20);
    dibujarSprite("marciano", 60, 20, 3);  // al triple
    //! [dibujarSprite]

    //! [dibujarHojaDeSprites]
    dibujarHojaDeSprites(8, 8, 2);
    //! [dibujarHojaDeSprites]

    //! [dibujarTexto]
    dibujarTexto(4, 4, "¡Hola, año 2000!", Color::Rosa);
    //! [dibujarTexto]

    //! [dibujarTextoCentrado]
    dibujarTextoCentrado(90, "FIN\nIntro: otra vez");
    //! [dibujarTextoCentrado]

    //! [dibujarNumero]
    dibujarTexto(4, 4, "PUNTOS");
    dibujarNumero(60, 4, puntos, Color::Amarillo);
    //! [dibujarNumero]
}

void celdas() {
    //! [usarCeldas]
    usarCeldas(40);  // una vez, antes del bucle
    //! [usarCeldas]

    //! [ponerCelda]
    ponerCelda(20, 12, '@', Color::Amarillo);
    //! [ponerCelda]

    //! [leerCelda]
    if (leerCelda(21, 12) == '$') puntos += 10;
    //! [leerCelda]

    //! [escribirTexto]
    escribirTexto(1, 0, "VIDAS", Color::Gris);
    //! [escribirTexto]

    //! [escribirNumero]
    escribirNumero(7, 0, puntos, 4);
    //! [escribirNumero]

    //! [borrarCeldas]
    if (recienPulsada(Tecla::Intro)) borrarCeldas();
    //! [borrarCeldas]

    //! [definirCaracter]
    const int FLECHA[8] = {0b00011000, 0b00111100, 0b01111110,
                           0b11111111, 0b00011000, 0b00011000,
                           0b00011000, 0b00011000};
    definirCaracter('^', FLECHA);
    //! [definirCaracter]
}

void sonido() {
    //! [sonar]
    if (recienPulsada(Tecla::Espacio)) sonar(Efecto::Salto);
    //! [sonar]

    //! [sonarTono]
    // Un la, durante un cuarto de segundo.
    if (recienPulsada(Tecla::A)) sonarTono(440, 250);
    //! [sonarTono]
}

void choques() {
    //! [cajaDeSprite]
    Caja nave = cajaDeSprite("nave", 150, 170);
    dibujarMarco(nave.x, nave.y, nave.ancho, nave.alto);
    //! [cajaDeSprite]

    //! [chocan]
    Caja pala = {140, 185, 40, 6};
    Caja bola = {150, 182, 4, 4};
    if (chocan(pala, bola)) puntos++;

    Circulo roca = {100, 80, 12};
    Circulo bala = {108, 75, 2};
    if (chocan(roca, bala)) puntos++;
    //! [chocan]

    //! [estaDentro]
    Caja boton = {120, 90, 80, 20};
    if (estaDentro(posicionRaton(), boton)) puntos++;

    Circulo diana = {160, 100, 25};
    if (estaDentro(posicionRaton(), diana)) puntos++;
    //! [estaDentro]

    //! [mostrarCaja]
    mostrarCaja({10, 10, 16, 12});
    mostrarCaja({300, 0, 20, 200}, x >= 300);
    //! [mostrarCaja]

    //! [mostrarCirculo]
    mostrarCirculo({60, 60, 20});
    float lejos = distancia(posicionRaton(), {160, 100});
    mostrarCirculo({160, 100, 25}, lejos <= 25);
    //! [mostrarCirculo]
}

void trayectorias() {
    //! [distancia]
    dibujarNumero(4, 4, distancia({0, 0}, {30, 40}));  // 50
    //! [distancia]

    //! [seno]
    // Sube y baja 20 píxeles.
    float y = 100 + 20 * seno(numeroDeFotograma() * 4);
    dibujarCirculo(160, y, 5);
    //! [seno]

    //! [coseno]
    // Una aguja de 50 píxeles, girada 30 grados.
    dibujarLinea(160, 100, 160 + 50 * coseno(30),
                 100 + 50 * seno(30));
    //! [coseno]

    //! [alturaEn]
    Parabola vuelo = {0.005, -1.6, 168};
    dibujarCirculo(x, vuelo.alturaEn(x), 8);
    //! [alturaEn]

    //! [mostrarTrayectoria]
    mostrarTrayectoria({160, 170}, {160, 10});
    //! [mostrarTrayectoria]
}

int main() {
    bucle();
    entrada();
    dibujo();
    celdas();
    sonido();
    choques();
    trayectorias();
}
