#include <comprobar.h>

struct Murcielago {
    int columna, fila, dx, dy;
};

const Murcielago SALIDAS[] = {{4, 14, 1, 0}, {15, 10, 0, 1}, {22, 17, 1, 0}, {28, 6, 0, 1}, {33, 8, -1, 0}};

Murcielago trasTurnos(Murcielago m, int turnos, const Fotograma& f) {
    for (int i = 0; i < turnos; i++) {
        if (f.celda(m.columna + m.dx, m.fila + m.dy) == '#')
            m = {m.columna, m.fila, -m.dx, -m.dy};
        else
            m = {m.columna + m.dx, m.fila + m.dy, m.dx, m.dy};
    }
    return m;
}

bool hayMurcielago(const Fotograma& f, const Murcielago& m) {
    return f.celda(m.columna, m.fila) == '^' || f.celda(m.columna, m.fila) == '~';
}

void vuelan() {
    int jugados = 0;
    for (int turnos : {1 + semilla(), 11 + semilla(), 27 + semilla()}) {
        Fotograma f = avanzar((turnos + 0.6) * 7.8 - jugados); // entre dos turnos
        jugados = f.numero;
        for (const Murcielago& salida : SALIDAS) {
            Murcielago m = trasTurnos(salida, turnos, f);
            exigir(hayMurcielago(f, m),
                   "ver un murciélago en la columna " + cifra(m.columna) + ", fila " + cifra(m.fila) +
                       ", tras " + cifra(turnos) + " turnos",
                   hayMurcielago(f, salida) ? "sigue donde empezó" : "no está ahí");
        }
    }
}

void seAsustan() {
    tocar(Tecla::Espacio);
    Fotograma f = avanzar(90);
    for (const Murcielago& salida : SALIDAS)
        exigir(hayMurcielago(f, salida), "que el destello paralizara a los murciélagos",
               "alguno se ha movido");
}

int main() {
    objetivo("Los cinco murciélagos van y vienen", vuelan, 2);
    requisito("El destello los paraliza", seAsustan);
}
