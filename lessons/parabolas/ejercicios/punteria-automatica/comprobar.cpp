#include <comprobar.h>

void despeja() {
    exigirLlamadas({{"aperturaPara({160, 40}, {220, 70})", 60},
                    {"aperturaPara({100, 30}, {60, 50})", 40},
                    {"aperturaPara({170, 110}, {250, 30})", -40},
                    {"aperturaPara({0, 0}, {15, 4})", 28.125},
                    {"aperturaPara({50, 20}, {54, 24})", 2},
                    {"aperturaPara({130, 60}, {130, 90})", 0},
                    {"aperturaPara({130, 60}, {200, 60})", 0}});
}

void apuntarA(float x, float y, double p) {
    moverRaton(x, y);
    tocar(Tecla::A);
    exigirCerca(avanzar(2).numeroTras("p ="), p, 0.1,
                "la p tras pulsar A en (" + cifra(x) + ", " + cifra(y) + ")");
}

void apunta() {
    float x = 100 + 30 * semilla(), y = 50 + 10 * semilla();
    moverRaton(130, 60);
    pulsar(Tecla::Raton);
    avanzar();
    moverRaton(x, y);
    avanzar();
    soltar(Tecla::Raton);
    apuntarA(x + 90, y + 50, 81);
    apuntarA(x + 10, y + 40, 81); // demasiado cerrada
    apuntarA(x - 60, y - 40, -45);
    apuntarA(x + 50, y, -45); // a la altura del vértice
    apuntarA(x + 10, y - 30, -45);
    apuntarA(x - 40, y + 40, 20);
}

void sinTecla() {
    moverRaton(220, 110);
    exigirCerca(avanzar(5).numeroTras("p ="), 60, 0, "la p sin haber pulsado A");
}

int main() {
    objetivo("aperturaPara calcula la p", despeja, 1);
    objetivo("Con A, la curva pasa por el puntero", apunta, 2);
    requisito("Sin pulsar A, la curva no cambia", sinTecla);
}
