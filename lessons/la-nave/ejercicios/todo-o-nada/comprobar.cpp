#include <comprobar.h>

void mantener(Tecla tecla, int fotogramas, int velocidad) {
    pulsar(tecla);
    Fotograma f = avanzar(fotogramas);
    std::string flecha = tecla == Tecla::Arriba ? "↑" : "↓";
    exigirCerca(f.numeroTras("Vel."), velocidad, 0,
                "la velocidad tras mantener " + flecha + " " + cifra(fotogramas) + " fotogramas");
    soltar(tecla);
    avanzar(2);
}

void deUnoEnUno() {
    const int DURACIONES[] = {6, 2, 70};
    int duracion = DURACIONES[semilla() - 1];
    for (int v = 1; v <= 3; v++) mantener(Tecla::Arriba, duracion, v);
    for (int v = 2; v >= 0; v--) mantener(Tecla::Abajo, duracion, v);
}

void sigueGirando() {
    pulsar(Tecla::Derecha);
    exigirCerca(avanzar(32).numeroTras("Áng."), 4, 0, "el ángulo tras mantener → medio segundo");
}

int main() {
    objetivo("Cada pulsación cambia la velocidad en 1", deUnoEnUno);
    requisito("La nave gira mientras mantienes la tecla", sigueGirando);
}
