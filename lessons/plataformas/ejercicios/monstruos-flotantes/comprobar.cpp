#include <comprobar.h>

struct Ronda {
    int fila, primera, ultima;
};

const Ronda RONDAS[] = {{4, 15, 23}, {10, 5, 13}, {12, 24, 31}, {18, 16, 22}};

int columnaDelMonstruo(const Fotograma& f, int fila) {
    for (const Celda& c : f.celdasCon('&'))
        if (c.fila == fila) return c.columna;
    f.exigir(false, "ver un monstruo en la fila " + cifra(fila), "no hay ninguno");
    return 0;
}

// Un paso dura algo más de 14 fotogramas, y la ronda más larga tiene 18.
void patrullan() {
    usarCapa(Capa::Cajas);
    std::vector<Fotograma> vistos = {avanzar(600 * semilla() - 599)};
    for (int paso = 0; paso < 22; paso++) vistos.push_back(avanzar(14));
    for (const Ronda& r : RONDAS) {
        std::string tramo = "que el monstruo de la fila " + cifra(r.fila) + " fuera de la columna " +
                            cifra(r.primera) + " a la " + cifra(r.ultima);
        int menor = r.ultima, mayor = r.primera;
        for (const Fotograma& f : vistos) {
            int x = columnaDelMonstruo(f, r.fila);
            f.exigir(x >= r.primera && x <= r.ultima, tramo, "está en la " + cifra(x));
            if (x < menor) menor = x;
            if (x > mayor) mayor = x;
        }
        exigir(menor == r.primera && mayor == r.ultima, tramo,
               "solo va de la " + cifra(menor) + " a la " + cifra(mayor));
    }
}

void laLavaQuema() {
    pulsar(Tecla::Derecha);
    auto golpes = avanzar(70).celdasCon(U'★');
    exigir(!golpes.empty() && golpes[0].fila == 19, "perder una vida al caer en el primer pozo",
           "la lava no te quema");
}

int main() {
    objetivo("Los monstruos patrullan de punta a punta", patrullan, 2);
    requisito("La lava sigue quemando", laLavaQuema);
}
