#include <comprobar.h>

void exigirVidas(const Fotograma& f, int vidas, const std::string& cuando) {
    int vistas = f.sprites("vida").size();
    f.exigir(vistas == vidas, "ver " + cifra(vidas) + " corazones " + cuando, "hay " + cifra(vistas));
}

// Se pone bajo el marciano y dispara hasta que llega la oleada siguiente.
Fotograma vencer() {
    Fotograma f = avanzar();
    for (int i = 0; i < 12 && !f.dice("otra oleada"); i++) {
        float falta = f.sprite("marciano*").x + 4 - f.sprite("nave").x;
        Tecla tecla = falta > 0 ? Tecla::Derecha : Tecla::Izquierda;
        pulsar(tecla);
        avanzar(1 + 0.6 * (falta > 0 ? falta : -falta));
        soltar(tecla);
        tocar(Tecla::Espacio);
        f = avanzar(40);
    }
    exigir(f.dice("otra oleada"), "que llegara otra oleada al disparar al marciano", "no llega");
    return f;
}

void regala() {
    Fotograma f = avanzar(semilla() == 1 ? 1 : 175); // la espera cuesta una vida
    for (int nivel = 2; nivel <= 3; nivel++) {
        int antes = f.sprites("vida").size();
        exigirVidas(vencer(), antes < 4 ? antes + 1 : 4,
                    "al llegar al nivel " + cifra(nivel) + " con " + cifra(antes));
        f = avanzar(90);
    }
}

void empiezaIgual() {
    exigirVidas(avanzar(), 3, "al empezar");
    exigirVidas(avanzar(175), 2, "tras recibir una bomba");
}

int main() {
    objetivo("Cada oleada vencida da una vida, hasta 4", regala, 2);
    requisito("Empiezas con 3 vidas, y una bomba te quita una", empiezaIgual);
}
