#include <comprobar.h>

// Arrastra la esquina hasta quedar a (dx, dy) del centro y lee el panel.
void preguntar(int dx, int dy) {
    moverRaton(120 + dx, 100 + dy);
    bool dentro = dx * dx + dy * dy <= 900;
    exigir(avanzar().dice("¿Círculo?\nsí") == dentro,
           std::string(dentro ? "un «sí»" : "un «no»") + " en «¿Círculo?» con dx = " + cifra(dx) +
               " y dy = " + cifra(dy),
           "el panel no dice eso");
}

void agarrar() {
    usarCapa(Capa::Cajas);
    moverRaton(200, 40);
    pulsar(Tecla::Raton);
    avanzar();
}

void redonda() {
    agarrar();
    int lado = semilla() == 1 ? -1 : 1;
    for (Punto p : {Punto{0, 45}, {0, 31}, {0, 30}, {22, 22}, {-18, 24}, {-19, 24}, {21, 21}})
        preguntar(p.x * lado, p.y * lado);
}

void dardo() {
    tocar(Tecla::Intro);
    avanzar(10);
    moverRaton(130, 40);
    tocar(Tecla::Raton);
    exigirCerca(avanzar().numeroTras("PUNTOS"), 0, 0, "el marcador tras un dardo demasiado alto");
}

void lados() {
    agarrar();
    for (int dx : {-31, -30, 0, 30, 31}) preguntar(dx, 0);
}

int main() {
    objetivo("La diana es redonda", redonda, 2);
    objetivo("Un dardo que cae fuera no puntúa", dardo, 1);
    requisito("A los lados, la diana acaba a 30 píxeles", lados);
}
