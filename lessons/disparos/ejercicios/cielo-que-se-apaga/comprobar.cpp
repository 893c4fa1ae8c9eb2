#include <comprobar.h>

std::string describir(char32_t caracter) {
    if (caracter == ' ') return "nada";
    if (caracter == '.') return "un punto";
    return caracter == '+' ? "una cruz" : "un disparo";
}

void quedaIgual() {
    Fotograma antes = avanzar();
    exigir(antes.celdasCon('.').size() > 70 && !antes.celdasCon('+').empty(),
           "un cielo lleno de puntos y cruces", "faltan estrellas");
    tocar(Tecla::Arriba);
    pulsar(Tecla::Espacio);
    for (int i = 0; i < 16; i++) {
        tocar(Tecla::Derecha);
        avanzar(70);
    }
    soltar(Tecla::Espacio);
    Fotograma despues = avanzar(120);
    for (int f = 0; f < 25; f++)
        for (int c = 0; c < 32; c++)
            exigir(despues.celda(c, f) == antes.celda(c, f),
                   "que la celda (" + cifra(c) + ", " + cifra(f) + ") quedara como antes",
                   "había " + describir(antes.celda(c, f)) + " y ahora " +
                       (despues.celda(c, f) == ' ' ? "está vacía" : "hay " + describir(despues.celda(c, f))));
    for (const Celda& a : antes.celdas)
        for (const Celda& d : despues.celdas)
            if (a.columna < 32 && a.columna == d.columna && a.fila == d.fila)
                exigir(a.color == d.color, "que cada estrella conservara su color",
                       "cambia la de (" + cifra(a.columna) + ", " + cifra(a.fila) + ")");
}

void seVen() {
    for (int angulo = 0; angulo < 4; angulo++) {
        tocar(Tecla::Espacio);
        for (const Fotograma& f : mirar(30)) {
            int disparos = f.celdasCon(U'•').size();
            f.exigir(disparos == 1, "ver un disparo", "hay " + cifra(disparos));
        }
        tocar(Tecla::Derecha);
        avanzar(60);
    }
}

int main() {
    objetivo("El cielo queda intacto tras los disparos", quedaIgual, 2);
    requisito("El disparo se ve siempre y no deja rastro", seVen);
}
