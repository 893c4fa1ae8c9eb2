#include <comprobar.h>

// Juega cinco fotogramas y compara lo que avanza el gato en cada uno.
void exigirPaso(float paso, const std::string& teclas) {
    float antes = avanzar().sprite("gato*").x;
    float visto = (avanzar(4).sprite("gato*").x - antes) / 4;
    exigir(visto == paso,
           "que, con " + teclas + ", la «x» del gato cambiara " + cifra(paso) + " por fotograma",
           "cambia " + cifra(visto));
}

void corre() {
    bool derecha = semilla() == 1;
    float sentido = derecha ? 1 : -1;
    std::string flecha = derecha ? "→" : "←";
    pulsar(Tecla::Espacio);
    exigirPaso(0, "Espacio y ninguna flecha");
    pulsar(derecha ? Tecla::Derecha : Tecla::Izquierda);
    exigirPaso(6 * sentido, "Espacio y " + flecha);
    soltar(Tecla::Espacio);
    exigirPaso(3 * sentido, flecha + " y Espacio ya suelta");
    pulsar(Tecla::Espacio);
    exigirPaso(6 * sentido, flecha + " y Espacio otra vez");
}

void avisa() {
    exigir(!avanzar(5).dice("TURBO"), "no ver «TURBO» antes de pulsar Espacio", "ya está en la pantalla");
    pulsar(Tecla::Espacio);
    exigir(avanzar(10).dice("TURBO"), "leer «TURBO» mientras mantienes Espacio", "no aparece");
    soltar(Tecla::Espacio);
    exigir(!avanzar(3).dice("TURBO"), "que «TURBO» desapareciera al soltar Espacio", "sigue ahí");
}

void noSeEscapa() {
    pulsar(Tecla::Espacio);
    pulsar(Tecla::Derecha);
    exigirCerca(avanzar(80).sprite("gato*").x, 288, 0.5, "la «x» del gato en el borde derecho");
    soltar(Tecla::Derecha);
    pulsar(Tecla::Izquierda);
    exigirCerca(avanzar(120).sprite("gato*").x, 0, 0.5, "la «x» del gato en el borde izquierdo");
}

int main() {
    objetivo("Con Espacio, el gato corre el doble", corre, 2);
    objetivo("El rótulo solo se ve con el turbo", avisa, 1);
    requisito("El gato no se sale de la pantalla", noSeEscapa);
}
