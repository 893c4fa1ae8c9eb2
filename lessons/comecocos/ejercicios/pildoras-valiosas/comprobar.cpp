#include <comprobar.h>

// Compara lo que sube el marcador con lo que había en la casilla recién pisada.
int vigilar(int fotogramas, Fotograma& antes) {
    int pildoras = 0;
    for (const Fotograma& f : mirar(fotogramas)) {
        for (const Celda& jugador : f.celdasCon('C')) {
            char32_t bocado = antes.celda(jugador.columna, jugador.fila);
            double premio = f.numeroTras("PUNTOS") - antes.numeroTras("PUNTOS");
            if (bocado == '.') f.exigir(premio == 10, "que la comida diera 10 puntos", "da " + cifra(premio));
            if (bocado != 'o') continue;
            pildoras++;
            f.exigir(premio == 50, "que la píldora diera 50 puntos", "da " + cifra(premio));
            for (const Celda& fantasma : f.celdasCon('F'))
                f.exigir(fantasma.color == Color::Celeste, "que la píldora asustara a los fantasmas",
                         "no se vuelven celestes");
        }
        antes = f;
    }
    return pildoras;
}

// Va hasta una esquina de abajo y vuelve por el último pasillo.
void pildora() {
    Tecla ida = semilla() == 1 ? Tecla::Derecha : Tecla::Izquierda;
    tocar(ida);
    Fotograma f = avanzar(65);
    tocar(Tecla::Abajo);
    int pildoras = vigilar(40, f);
    exigir(pildoras == 1, "que el comecocos llegara a la píldora de la esquina", "no llega");
    tocar(semilla() == 1 ? Tecla::Izquierda : Tecla::Derecha);
    vigilar(30, f);
}

void comida() {
    exigirCerca(avanzar(55).numeroTras("PUNTOS"), 50, 0, "el marcador tras cinco bocados");
}

int main() {
    objetivo("Una píldora da 50 puntos", pildora, 2);
    requisito("La comida sigue dando 10", comida);
}
