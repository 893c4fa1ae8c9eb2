#include <comprobar.h>

void giraConCualquierPaso() {
    const int pasos[] = {7, 9, 11};
    int paso = pasos[semilla() - 1];
    std::string con = "que, con pasos de " + cifra(paso) + ", ";
    Dibujo antes = avanzar().sprite("marciano*");
    ajustar("paso", paso);
    int giros = 0;
    for (const Fotograma& f : mirar(3 * (308 / paso + 6))) {
        Dibujo ahora = f.sprite("marciano*");
        f.exigir(ahora.x >= 25 && ahora.x <= 279, con + "su x se quedara entre 25 y 279",
                 "llega a " + cifra(ahora.x));
        if (ahora.y > antes.y) {
            float hueco = giros == 0 ? 279 - ahora.x : ahora.x - 25;
            f.exigir(hueco <= paso, con + "girara junto al margen",
                     "gira a " + cifra(hueco) + " píxeles de él");
            giros++;
        }
        antes = ahora;
    }
    exigir(giros == 2, con + "hubiera bajado una vez en cada margen",
           "el número de bajadas es " + cifra(giros));
}

void obedeceAlDeslizador() {
    float antes = avanzar().sprite("marciano*").x;
    ajustar("paso", 5);
    exigirCerca(avanzar(12).sprite("marciano*").x - antes, 20, 0, "el avance en cuatro pasos de 5");
}

int main() {
    objetivo("Gira en los dos márgenes con cualquier paso", giraConCualquierPaso);
    requisito("El deslizador sigue eligiendo el paso", obedeceAlDeslizador);
}
