#include <comprobar.h>

void estaCentrada() {
    auto naves = avanzar(semilla() == 1 ? 1 : 300).sprites("nave");
    exigir(naves.size() == 1, "ver una sola nave", "hay " + cifra(naves.size()));
    exigirCerca(naves[0].centro().x, 160, 0.4, "la x del centro de la nave");
}

void conservaLasMedidas() {
    Fotograma f = avanzar();
    exigirCerca(f.sprite("nave").y, 154, 0, "la y de la nave");
    bool haySuelo = false;
    for (const Dibujo& d : f.figuras(Forma::Rectangulo, Color::Morado)) haySuelo = haySuelo || d.ancho >= 320;
    exigir(haySuelo, "que el suelo cruzara toda la pantalla", "no llega de lado a lado");
}

int main() {
    objetivo("La nave está en el centro", estaCentrada, 2);
    requisito("La nave sigue posada en un suelo entero", conservaLasMedidas);
}
