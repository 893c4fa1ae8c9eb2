#include <comprobar.h>

void exigirCentrado(const Fotograma& f) {
    auto morros = f.celdasCon('@');
    f.exigir(morros.size() == 1, "ver un coche", "hay " + cifra(morros.size()));
    std::vector<int> bordes;
    for (const Celda& celda : f.celdasCon('|'))
        if (celda.fila == morros[0].fila) bordes.push_back(celda.columna);
    f.exigir(bordes.size() == 2, "ver los dos bordes en la fila del morro",
             "el coche tapa uno o falta alguno");
    int centro = (bordes[0] + bordes[1]) / 2;
    f.exigir(morros[0].columna == centro,
             "ver el coche en la columna " + cifra(centro) + ", el centro de la pista",
             "está en la " + cifra(morros[0].columna));
}

bool hayChoque(const Fotograma& f) {
    return !f.figuras(Forma::Circulo, Color::Amarillo).empty();
}

// Sin tocar el volante, tarde o temprano llega una curva o un cono.
void chocarYVolver() {
    for (int i = 0; i < 40; i++)
        if (hayChoque(avanzar(45))) break;
    for (const Fotograma& f : mirar(51)) {
        if (hayChoque(f)) continue;
        exigirCentrado(f);
        return;
    }
    exigir(false, "que el coche volviera a la pista", "sigue parado");
}

void vuelve() {
    usarCapa(Capa::Cajas);
    chocarYVolver();
    chocarYVolver();
}

void sale() {
    exigirCentrado(avanzar());
    pulsar(Tecla::Izquierda);
    exigir(hayChoque(avanzar(35)), "un choque al salirse de la pista", "no lo hay");
}

int main() {
    objetivo("Tras un choque, el coche vuelve al centro", vuelve);
    requisito("El coche sale centrado y puede chocar", sale);
}
