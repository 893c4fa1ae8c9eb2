#include <comprobar.h>

void contar(const Fotograma& f, int cuantos, const std::string& cuando) {
    int hay = f.sprites("disparo").size();
    f.exigir(hay == cuantos, "que el número de disparos, " + cuando + ", fuera " + cifra(cuantos),
             "es " + cifra(hay));
}

Fotograma disparar(int espera) {
    tocar(Tecla::Espacio);
    return avanzar(espera);
}

void lanzaTres() {
    pulsar(Tecla::Espacio);
    contar(avanzar(15), 1, "con Espacio mantenido");
    soltar(Tecla::Espacio);
    avanzar(30);
    for (int i = 1; i <= 3; i++) contar(disparar(6), i, "tras la pulsación número " + cifra(i));
    Fotograma f = disparar(6);
    contar(f, 3, "tras la cuarta pulsación");
    for (int edad : {24, 18, 12}) {
        bool esta = false;
        for (const Dibujo& d : f.sprites("disparo"))
            esta = esta || distancia({d.x, d.y}, {152, 154.0F - 4 * edad}) < 9;
        exigir(esta,
               "que el disparo de hace " + cifra(edad) + " fotogramas hubiera subido unos " +
                   cifra(4 * edad) + " píxeles",
               "ahí no hay ninguno");
    }
    contar(avanzar(14), 2, "al llegar arriba el primero");
    contar(disparar(2), 3, "al disparar otra vez");
    tocar(Tecla::Intro);
    contar(avanzar(2), 0, "tras pulsar Intro");
}

// La nave dispara en marcha, y pasa bajo el marciano en el fotograma 50.
void aciertaCualquiera() {
    usarCapa(Capa::Cajas);
    int bueno = semilla();
    pulsar(Tecla::Derecha);
    avanzar(58 - 9 * bueno);
    disparar(9);
    contar(disparar(9), 2, "tras dos pulsaciones");
    Fotograma f = avanzar(86 - disparar(1).numero);
    exigir(f.numeroTras("PUNTOS") >= 10, "que el disparo número " + cifra(bueno) + " derribara al marciano",
           "no da sus 10 puntos");
    exigirCerca(f.numeroTras("PUNTOS"), 10, 0, "el marcador");
    contar(f, 3 - bueno, "tras el acierto");
}

int main() {
    objetivo("Hay hasta tres disparos, uno por pulsación", lanzaTres, 1);
    objetivo("Cualquiera de los tres acierta, y los demás siguen", aciertaCualquiera);
}
