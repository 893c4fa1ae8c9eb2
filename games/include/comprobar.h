/// @file comprobar.h
/// Para escribir la comprobación de un ejercicio.
///
/// Una comprobación es un programa aparte, que juega con el del alumno y mira lo que dibuja.
/// No ve su código ni sus variables.
///
/// @code
/// #include <comprobar.h>
///
/// void avanza() {
///     float antes = avanzar().sprite("nave").x;
///     pulsar(Tecla::Derecha);
///     float despues = avanzar(30).sprite("nave").x;
///     exigirCerca(despues - antes, 60, 2, "el avance de la nave");
/// }
///
/// int main() {
///     objetivo("La nave avanza 60 píxeles en medio segundo", avanza);
/// }
/// @endcode
#pragma once

#include <juego.h>

#include <string>
#include <vector>

/// @defgroup pruebas Pruebas
/// Cada prueba es una función. Empieza con el programa recién abierto y termina en su primer fallo.
/// @{

/// Algo que pide el ejercicio, y que el programa de partida no cumple. Se prueba con cada semilla,
/// de la 1 en adelante.
void objetivo(Texto titulo, void (*prueba)(), int semillas = 3);

/// Algo que el programa de partida ya cumple, y que no debe estropearse.
void requisito(Texto titulo, void (*prueba)(), int semillas = 1);

/// La semilla en curso. Sirve para variar también las jugadas.
int semilla();

/// Las capas que pueden ayudar a ver un fallo.
enum class Capa { Ninguna, Cajas, Trayectorias, Relojes };

/// La capa que se enciende al enseñar un fallo de esta prueba.
void usarCapa(Capa capa);

/// Si no se cumple, falla en el último fotograma jugado: «Esperaba `esperado`, pero `ocurrido`.»
void exigir(bool condicion, Texto esperado, Texto ocurrido);

/// Lo mismo para un número: «Esperaba que `que` fuera `esperado`, pero es `valor`.»
void exigirCerca(double valor, double esperado, double margen, Texto que);

/// Un número como texto, con dos decimales como mucho.
std::string cifra(double numero);

/// Una expresión de C++ que usa una función del alumno, y lo que debe valer.
struct Llamada {
    std::string codigo;  ///< Por ejemplo, `"media(2, 4)"`.
    double esperado;     ///< `true` es 1 y `false` es 0.
};

/// Evalúa las expresiones, en orden, dentro del programa del alumno y antes de su `main`.
void exigirLlamadas(const std::vector<Llamada>& llamadas, double margen = 0.01);

/// @}
/// @defgroup fotogramas Lo que se ve
/// @{

/// Qué función de juego.h hizo un dibujo. Un punto es un rectángulo de 1×1.
enum class Forma { Rectangulo, Circulo, Linea, Triangulo, Sprite, Texto };

/// Algo dibujado. Una línea va de (`x`, `y`) a (`x + ancho`, `y + alto`); un triángulo tiene esos
/// dos vértices y `tercero`.
struct Dibujo {
    Forma forma;         ///< Qué es.
    std::string nombre;  ///< El del sprite, o lo que dice el texto.
    float x;             ///< Su lado izquierdo, también en un círculo.
    float y;             ///< Su lado de arriba.
    float ancho;         ///< 0 en un texto.
    float alto;          ///< 0 en un texto.
    Punto tercero;       ///< Solo en un triángulo.
    Color color;         ///< No vale para los sprites.
    bool relleno;        ///< `false` en marcos, circunferencias y líneas.

    /// El centro de su caja.
    Punto centro() const;
};

/// Una celda que no está vacía.
struct Celda {
    int columna;        ///< Desde 0.
    int fila;           ///< Desde 0.
    char32_t caracter;  ///< Lo que tiene.
    Color color;        ///< Su color.
};

/// Una figura de la capa «Cajas».
struct Choque {
    Caja caja;        ///< La de un círculo es la que lo rodea; la de un punto mide 0.
    bool redonda;     ///< Si es un círculo.
    bool comprobada;  ///< Si se ha comprobado en este fotograma.
    bool choca;       ///< El resultado.
};

/// Un temporizador.
struct Reloj {
    std::string nombre;  ///< El que le dio el programa.
    float ms;            ///< Su periodo.
};

/// Una nota que empieza a sonar. Un efecto puede tener varias.
struct Sonido {
    float hercios;  ///< Su tono al empezar.
    float ms;       ///< Lo que dura.
};

/// Un carácter hecho con definirCaracter().
struct Caracter {
    char32_t caracter;       ///< Cuál es.
    std::vector<int> filas;  ///< Sus ocho filas.
};

/// Todo lo que el programa ha enseñado en un fotograma.
struct Fotograma {
    int numero;                        ///< El primero es el 1.
    Color fondo;                       ///< El de pintarFondo().
    bool dobleBufer;                   ///< El de usarDobleBufer().
    std::vector<Dibujo> dibujos;       ///< En orden. La hoja de sprites da uno por casilla.
    std::vector<Celda> celdas;         ///< Fila a fila.
    std::vector<Choque> cajas;         ///< La capa «Cajas». Dos iguales pueden salir como una.
    std::vector<Parabola> parabolas;   ///< La capa «Trayectorias».
    std::vector<Reloj> relojes;        ///< La capa «Relojes».
    std::vector<Sonido> sonidos;       ///< Solo los que empiezan ahora.
    std::vector<Caracter> caracteres;  ///< Los definidos hasta ahora.

    /// Los sprites con ese nombre. `"marciano*"` son todos los que empiezan así.
    std::vector<Dibujo> sprites(Texto nombre) const;
    /// El primero de ellos. Si no hay ninguno, la prueba falla.
    Dibujo sprite(Texto nombre) const;
    /// Los dibujos con esa forma y ese color.
    std::vector<Dibujo> figuras(Forma forma, Color color) const;

    /// El carácter de una celda; un espacio si está vacía.
    char32_t celda(int columna, int fila) const;
    /// Las celdas que tienen ese carácter.
    std::vector<Celda> celdasCon(char32_t caracter) const;

    /// Las filas de celdas que no están vacías y después los textos, uno por línea.
    std::string texto() const;
    /// Si texto() contiene esas letras.
    bool dice(Texto letras) const;
    /// El primer número que sigue a un rótulo en texto(). Si no lo hay, la prueba falla.
    double numeroTras(Texto rotulo) const;

    /// Como ::exigir(), pero el fallo señala este fotograma.
    void exigir(bool condicion, Texto esperado, Texto ocurrido) const;
};

/// @}
/// @defgroup jugar Jugar
/// Las jugadas cuentan desde el fotograma siguiente. Si el programa se detiene, la prueba falla.
/// @{

/// Juega esos fotogramas y devuelve el último.
Fotograma avanzar(int fotogramas = 1);

/// Juega esos fotogramas y los devuelve todos. Es mucho más rápido que avanzar de uno en uno.
std::vector<Fotograma> mirar(int fotogramas);

/// Baja una tecla y la deja abajo.
void pulsar(Tecla tecla);

/// La sube.
void soltar(Tecla tecla);

/// La baja solo durante un fotograma.
void tocar(Tecla tecla);

/// Lleva el puntero a un lugar.
void moverRaton(float x, float y);

/// Mueve el deslizador de un ajuste().
void ajustar(Texto nombre, float valor);

/// Lo que el programa ha escrito en la consola hasta ahora.
std::string consola();

/// @}
