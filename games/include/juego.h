/// @file juego.h
/// Todo lo que necesitas para hacer un juego con Cuaderno.
///
/// La pantalla mide 320×200 píxeles. El punto (0, 0) es la esquina de arriba a la izquierda:
/// la `x` crece hacia la derecha y la `y` crece hacia abajo.
///
/// @code
/// #include <juego.h>
///
/// int main() {
///     Temporizador paso("marciano", 350);
///     int x = 25;
///     while (siguienteFotograma()) {
///         if (paso.toca()) x += 3;
///         dibujarSprite("marciano", x, 20);
///     }
/// }
/// @endcode
#pragma once

#include <string>
#include <string_view>

/// @defgroup valores Valores
/// Los datos que reciben y devuelven las demás funciones.
/// @{

/// Un lugar de la pantalla, en píxeles.
struct Punto {
    float x;  ///< Distancia al borde izquierdo.
    float y;  ///< Distancia al borde de arriba.
};

/// Un rectángulo. Incluye su primera fila y su primera columna, y termina justo antes de
/// `x + ancho` y de `y + alto`.
struct Caja {
    float x;      ///< Su lado izquierdo.
    float y;      ///< Su lado de arriba.
    float ancho;  ///< Cuánto mide hacia la derecha.
    float alto;   ///< Cuánto mide hacia abajo.
};

/// Un círculo, con su borde incluido.
struct Circulo {
    float x;      ///< La `x` de su centro.
    float y;      ///< La `y` de su centro.
    float radio;  ///< Distancia del centro al borde.
};

/// Los dieciséis colores de la paleta. Con rgb() puedes mezclar cualquier otro.
enum class Color {
    Negro = 0x0B0E1A,
    Noche = 0x1B2559,
    Azul = 0x3B6FE0,
    Celeste = 0x7CC7FF,
    Turquesa = 0x2DD4BF,
    Verde = 0x5BD15B,
    Bosque = 0x1F6B45,
    Amarillo = 0xFFD84A,
    Naranja = 0xFF8A2B,
    Rojo = 0xF0434F,
    Rosa = 0xFF8FC7,
    Morado = 0x9B5DE5,
    Marron = 0x8A5A3C,
    Pizarra = 0x4A5270,
    Gris = 0x9AA3B8,
    Blanco = 0xFFFFFF,
};

/// Mezcla un color con tres luces, cada una de 0 (apagada) a 255.
Color rgb(int rojo, int verde, int azul);

/// Lo que una función acepta como texto. No tienes que nombrarlo: pasa `"unas letras"` o un
/// `std::string`.
struct Texto {
    Texto(const char* texto);         ///< Un texto entre comillas.
    Texto(const std::string& texto);  ///< Un `std::string`.
    Texto(std::string_view texto);    ///< Un `std::string_view`.

    std::string_view letras;  ///< El texto, en UTF-8.
};

/// @}
/// @defgroup bucle Bucle y tiempo
/// El juego avanza a 60 fotogramas por segundo.
/// @{

/// Muestra lo que has dibujado, espera al fotograma siguiente y lo empieza en blanco.
/// Devuelve `true`, para que sirva de condición: `while (siguienteFotograma()) { … }`.
bool siguienteFotograma();

/// El número del fotograma en curso. El primero es el 1.
int numeroDeFotograma();

/// Avisa cada cierto tiempo. Créalo antes del bucle; aparece en la capa «Relojes».
class Temporizador {
public:
    /// Un temporizador que toca cada `ms` milisegundos, contados desde ahora.
    Temporizador(Texto nombre, float ms);

    /// `true` una vez por periodo. El tiempo que sobra cuenta para el periodo siguiente.
    bool toca();

    /// Vuelve a contar desde cero.
    void reiniciar();

    /// Cambia el periodo sin perder el tiempo que ya lleva contado.
    void cambiarPeriodo(float ms);

    /// @cond
    Temporizador(const Temporizador& otro);
    Temporizador& operator=(const Temporizador& otro);
    ~Temporizador();
    /// @endcond

private:
    unsigned ficha;
};

/// Un número entero al azar entre `minimo` y `maximo`, ambos incluidos.
int azar(int minimo, int maximo);

/// Un número que puedes mover con un deslizador, en la pestaña «Ajustes», sin volver a compilar.
/// Vale `inicial` hasta que lo mueves, y siempre está entre `minimo` y `maximo`.
float ajuste(Texto nombre, float inicial, float minimo, float maximo);

/// @}
/// @defgroup entrada Teclado y ratón
/// Lo que hace quien juega.
/// @{

// clang-format off
/// Las teclas, y el botón izquierdo del ratón. `N0` a `N9` son las cifras.
enum class Tecla {
    Izquierda, Derecha, Arriba, Abajo, Espacio, Intro, Escape, Retroceso, Raton,
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    N0, N1, N2, N3, N4, N5, N6, N7, N8, N9,
};
// clang-format on

/// `true` mientras la tecla está abajo.
bool pulsada(Tecla tecla);

/// `true` solo en el fotograma en que la tecla baja.
bool recienPulsada(Tecla tecla);

/// Dónde está el puntero del ratón.
Punto posicionRaton();

/// @}
/// @defgroup dibujo Dibujo
/// Cada fotograma empieza en blanco, y lo último que dibujas queda encima.
/// @{

/// Cambia el tamaño de la pantalla. Cada lado puede medir de 16 a 1280 píxeles.
void usarPantalla(int ancho, int alto);

/// El ancho de la pantalla, en píxeles.
int anchoPantalla();

/// El alto de la pantalla, en píxeles.
int altoPantalla();

/// Elige el color que queda detrás de todo, hasta que elijas otro.
void pintarFondo(Color color);

/// Con `false`, el monitor enseña cada imagen a medio dibujar, como en un ordenador con un solo
/// búfer. Cuidado: la pantalla parpadea.
void usarDobleBufer(bool encendido);

/// Un solo píxel.
void dibujarPunto(float x, float y, Color color = Color::Blanco);

/// Una línea recta de (`x1`, `y1`) a (`x2`, `y2`).
void dibujarLinea(float x1, float y1, float x2, float y2, Color color = Color::Blanco);

/// Un rectángulo relleno, con su esquina de arriba a la izquierda en (`x`, `y`).
void dibujarRectangulo(float x, float y, float ancho, float alto, Color color = Color::Blanco);

/// Solo el borde de un rectángulo.
void dibujarMarco(float x, float y, float ancho, float alto, Color color = Color::Blanco);

/// Un círculo relleno, con su centro en (`x`, `y`).
void dibujarCirculo(float x, float y, float radio, Color color = Color::Blanco);

/// Solo el borde de un círculo.
void dibujarCircunferencia(float x, float y, float radio, Color color = Color::Blanco);

/// Un triángulo relleno, dados sus tres vértices.
void dibujarTriangulo(Punto a, Punto b, Punto c, Color color = Color::Blanco);

/// Una casilla de 16×16 de la hoja de sprites, con su esquina de arriba a la izquierda en
/// (`x`, `y`). Con `escala` 2 sale al doble de tamaño. El nombre también puede ser el de una
/// imagen tuya que esté junto al programa, como `"nave.png"`, de hasta 512×512 píxeles.
void dibujarSprite(Texto nombre, float x, float y, int escala = 1);

/// La hoja de sprites entera, con todas sus casillas.
void dibujarHojaDeSprites(float x, float y, int escala = 1);

/// Un texto, con letras de 8×8 píxeles. `\n` pasa a la línea siguiente.
void dibujarTexto(float x, float y, Texto texto, Color color = Color::Blanco);

/// Un texto a la altura `y`, a igual distancia de los dos lados de la pantalla.
void dibujarTextoCentrado(float y, Texto texto, Color color = Color::Blanco);

/// Un número, con dos decimales como mucho.
void dibujarNumero(float x, float y, double numero, Color color = Color::Blanco);

/// @}
/// @defgroup celdas Pantalla de celdas
/// Una cuadrícula de caracteres que queda debajo de los sprites. No se borra sola: cada
/// celda guarda su carácter hasta que pones otro.
/// @{

/// Enciende una pantalla de celdas vacía, de 25 filas y 40 u 80 columnas. Con 40 columnas
/// la pantalla mide 320×200 píxeles; con 80 mide 640×400.
void usarCeldas(int columnas);

/// Pone un carácter en una celda: `'*'` o, si no es del alfabeto inglés, `U'ñ'`.
void ponerCelda(int columna, int fila, char32_t caracter, Color color = Color::Blanco);

/// El carácter que hay en una celda. Una celda vacía tiene un espacio.
char32_t leerCelda(int columna, int fila);

/// Escribe un texto desde una celda hacia la derecha. Lo que no cabe en la fila se pierde.
void escribirTexto(int columna, int fila, Texto texto, Color color = Color::Blanco);

/// Escribe un número ajustado a la derecha de un hueco de `ancho` celdas, y vacía el resto.
void escribirNumero(int columna, int fila, int numero, int ancho, Color color = Color::Blanco);

/// Vacía todas las celdas.
void borrarCeldas();

/// Cambia el dibujo de un carácter, en las celdas y en los textos. Cada uno de los ocho números es
/// una fila de 8 píxeles, y se lee mejor en binario: `0b00111100`.
void definirCaracter(char32_t caracter, const int filas[8]);

/// @}
/// @defgroup sonido Sonido
/// El juego no se detiene mientras algo suena, y pueden sonar varias cosas a la vez.
/// @{

/// Los sonidos que vienen hechos.
enum class Efecto { Disparo, Explosion, Salto, Golpe, Premio, Victoria, Derrota };

/// Hace sonar un efecto.
void sonar(Efecto efecto);

/// Un pitido de `ms` milisegundos, 5000 como mucho. Cuantos más `hercios`, más agudo: 440 es un la.
void sonarTono(float hercios, float ms);

/// @}
/// @defgroup choques Choques
/// Cada comprobación aparece en la capa «Cajas», con su resultado.
/// @{

/// La caja más pequeña que cubre los píxeles visibles de un sprite dibujado en (`x`, `y`).
Caja cajaDeSprite(Texto nombre, float x, float y);

/// `true` si las dos cajas se solapan.
bool chocan(Caja una, Caja otra);

/// `true` si los dos círculos se tocan.
bool chocan(Circulo uno, Circulo otro);

/// `true` si el punto cae en la caja.
bool estaDentro(Punto punto, Caja caja);

/// `true` si el punto cae en el círculo.
bool estaDentro(Punto punto, Circulo circulo);

/// Enseña una caja en la capa «Cajas» aunque nadie la compruebe en este fotograma.
void mostrarCaja(Caja caja);

/// Enseña una caja que has comprobado con tu propio código, y si ha habido choque.
void mostrarCaja(Caja caja, bool choque);

/// Enseña un círculo en la capa «Cajas» aunque nadie lo compruebe en este fotograma.
void mostrarCirculo(Circulo circulo);

/// Enseña un círculo que has comprobado con tu propio código, y si ha habido choque.
void mostrarCirculo(Circulo circulo, bool choque);

/// @}
/// @defgroup trayectorias Distancias y trayectorias
/// Las matemáticas del movimiento.
/// @{

/// Los píxeles que hay en línea recta entre dos puntos.
float distancia(Punto uno, Punto otro);

/// El seno de un ángulo medido en grados.
float seno(float grados);

/// El coseno de un ángulo medido en grados.
float coseno(float grados);

/// La curva y = a·x² + b·x + c. Cuando la usas, aparece en la capa «Trayectorias».
struct Parabola {
    float a;  ///< Lo cerrada que es. Si es positivo, la curva sube y después cae.
    float b;  ///< El número que multiplica a `x`.
    float c;  ///< La `y` de la curva en el borde izquierdo de la pantalla.

    /// La `y` que le corresponde a una `x`.
    float alturaEn(float x) const;
};

/// Enseña un camino recto en la capa «Trayectorias», como una flecha.
void mostrarTrayectoria(Punto desde, Punto hasta);

/// @}
