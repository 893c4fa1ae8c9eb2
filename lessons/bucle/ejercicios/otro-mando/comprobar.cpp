#include <comprobar.h>

int columnaDeLaPala(const Fotograma& f) {
    for (const Celda& c : f.celdasCon(U'█'))
        if (c.fila == 21) return c.columna;
    f.exigir(false, "ver la pala en la fila 21", "no está");
    return 0;
}

void probarTecla(Tecla tecla, const std::string& nombre, int sentido) {
    int antes = columnaDeLaPala(avanzar());
    pulsar(tecla);
    int avance = (columnaDeLaPala(avanzar(18)) - antes) * sentido;
    exigir(avance >= 9 && avance <= 11,
           "que, en 18 fotogramas, " + nombre + " llevara la pala unas 10 celdas a la " +
               (sentido < 0 ? "izquierda" : "derecha"),
           avance < 0 ? "va al revés" : "avanza " + cifra(avance));
    soltar(tecla);
    int parada = columnaDeLaPala(avanzar(2));
    exigir(columnaDeLaPala(avanzar(10)) == parada, "que la pala se parara al soltar " + nombre,
           "sigue andando");
    pulsar(tecla);
    exigirCerca(columnaDeLaPala(avanzar(50)), sentido < 0 ? 1 : 32, 0,
                "la columna de la pala junto a la pared");
    soltar(tecla);
}

void letras() {
    if (semilla() == 1)
        probarTecla(Tecla::A, "A", -1);
    else
        probarTecla(Tecla::D, "D", 1);
}

void flechas() {
    probarTecla(Tecla::Izquierda, "←", -1);
    probarTecla(Tecla::Derecha, "→", 1);
}

int main() {
    objetivo("A y D mueven la pala", letras, 2);
    requisito("Las flechas siguen funcionando", flechas);
}
