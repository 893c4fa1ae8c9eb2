#include <comprobar.h>

void exigirMitad(const Fotograma& f, float vertice) {
    int cerca = 0;
    for (const Dibujo& punto : f.figuras(Forma::Rectangulo, Color::Celeste)) {
        float x = punto.centro().x;
        exigir(x <= vertice + 1, "que la curva acabara en el vértice, en x = " + cifra(vertice),
               "tiene un punto en x = " + cifra(x));
        if (x >= vertice - 61) cerca++;
    }
    exigir(cerca >= 15, "ver la curva entera a la izquierda del vértice",
           "en los últimos 60 píxeles tiene " + cifra(cerca) + " puntos, y no 15");
}

void mitad() {
    moverRaton(130, 60);
    pulsar(Tecla::Raton);
    exigirMitad(avanzar(), 130);
    float x = semilla() == 1 ? 230 : 82;
    moverRaton(x, 40);
    exigirMitad(avanzar(2), x);
}

void vuela() {
    tocar(Tecla::Espacio);
    bool pasa = false;
    for (const Dibujo& bola : avanzar(90).figuras(Forma::Circulo, Color::Naranja))
        pasa = pasa || (bola.x > 170 && bola.y > 60);
    exigir(pasa, "ver la bola bajando a la derecha del vértice", "no está");
}

int main() {
    objetivo("Solo se ve la mitad izquierda de la curva", mitad, 2);
    requisito("La bola hace el vuelo completo", vuela);
}
