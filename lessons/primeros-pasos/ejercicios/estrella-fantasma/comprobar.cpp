#include <comprobar.h>

const int BOCA = 130; // la y del dibujo de una estrella que entra en la cesta

// La estrella que está más abajo o, con «sentido» -1, más arriba.
Dibujo buscarEstrella(const Fotograma& f, float sentido) {
    auto estrellas = f.sprites("estrella.png");
    f.exigir(estrellas.size() == 4, "que hubiera 4 estrellas", "hay " + cifra(estrellas.size()));
    Dibujo elegida = estrellas[0];
    for (const Dibujo& e : estrellas)
        if (e.y * sentido > elegida.y * sentido) elegida = e;
    return elegida;
}

// Lleva al gato a esa x y espera a que la estrella esté a punto de llegar. Devuelve los puntos.
double esperarEn(float x, const Dibujo& estrella, const Fotograma& f) {
    int pasos = (x - f.sprite("gato*").x) / 3;
    Tecla flecha = pasos < 0 ? Tecla::Izquierda : Tecla::Derecha;
    pasos = (pasos < 0 ? -pasos : pasos) + 1;
    pulsar(flecha);
    avanzar(pasos);
    soltar(flecha);
    int espera = BOCA - 3 - estrella.y - pasos;
    return avanzar(espera > 0 ? espera : 1).numeroTras("Estrellas:");
}

void seRecogen() {
    usarCapa(Capa::Cajas);
    Fotograma f = avanzar();
    Dibujo estrella = buscarEstrella(f, semilla() == 2 ? -1 : 1);
    double antes = esperarEn(estrella.x - 10, estrella, f);
    double ganados = avanzar(8).numeroTras("Estrellas:") - antes;
    exigir(ganados == 1, "ganar 1 punto con la estrella que cae en la cesta", "ganas " + cifra(ganados));
}

void fueraNoCuentan() {
    Fotograma f = avanzar();
    Dibujo estrella = buscarEstrella(f, 1);
    esperarEn(estrella.x < 160 ? estrella.x + 60 : estrella.x - 80, estrella, f);
    double puntos = avanzar(40).numeroTras("Estrellas:");
    exigir(puntos == 0, "seguir con 0 puntos tras dejar caer una estrella", "tienes " + cifra(puntos));
}

int main() {
    objetivo("Cada estrella que cae en la cesta da un punto", seRecogen);
    requisito("Las que caen fuera no cuentan", fueraNoCuentan);
}
