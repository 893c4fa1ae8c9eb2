#include <comprobar.h>

void vaACien() {
    int signo = semilla() == 1 ? 1 : -1;
    float salida = avanzar(7 * semilla()).sprite("nave").x;
    float x = salida;
    pulsar(signo == 1 ? Tecla::Derecha : Tecla::Izquierda);
    for (const Fotograma& f : mirar(60)) {
        float paso = signo * (f.sprite("nave").x - x);
        f.exigir(paso == 0 || paso == 2, "pasos de 2 píxeles", "la nave da uno de " + cifra(paso));
        x = f.sprite("nave").x;
    }
    exigirCerca(signo * (x - salida), 100, 2, "el avance de la nave en un segundo");
}

void elMarcianoNoCambia() {
    exigirCerca(avanzar(220).sprite("marciano*").x, 255, 0, "la x del marciano, tras diez pasos,");
}

int main() {
    objetivo("La nave avanza 100 píxeles por segundo, de 2 en 2", vaACien, 2);
    requisito("El marciano conserva su ritmo", elMarcianoNoCambia);
}
