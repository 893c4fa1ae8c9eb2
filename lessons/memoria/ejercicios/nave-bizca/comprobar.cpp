#include <comprobar.h>

void acompana() {
    int angulo = 0;
    for (char giro : std::string(semilla() == 1 ? "DDDDDDDDIID" : "IIIDIIIIIID")) {
        tocar(giro == 'D' ? Tecla::Derecha : Tecla::Izquierda);
        angulo = (angulo + (giro == 'D' ? 1 : 7)) % 8;
        Fotograma f = avanzar(4);
        std::string dibujo = f.sprite("cohete*").nombre;
        exigir(dibujo == "cohete" + cifra(angulo), "ver «cohete" + cifra(angulo) + "» tras el giro",
               "se ve «" + dibujo + "»");
        std::string puntero = {char(f.celda(38, 16)), char(f.celda(39, 16))};
        exigir(puntero == "8" + cifra(angulo), "que el puntero valiera 8" + cifra(angulo), "vale " + puntero);
    }
}

void disparaBien() {
    pulsar(Tecla::Derecha);
    avanzar(14);
    soltar(Tecla::Derecha);
    tocar(Tecla::Espacio);
    auto disparos = avanzar(15).celdasCon('*');
    exigir(disparos.size() == 1, "ver un disparo", "hay " + cifra(disparos.size()));
    exigir(disparos[0].fila == 12 && disparos[0].columna > 16,
           "que tras dos giros el disparo fuera hacia la derecha", "toma otra dirección");
}

int main() {
    objetivo("El dibujo y el puntero siguen al ángulo", acompana, 2);
    requisito("Los disparos salen con el ángulo de la nave", disparaBien);
}
