#include <comprobar.h>

#include <cmath>

float xDelPlato(const Fotograma& f) {
    auto aros = f.figuras(Forma::Circulo, Color::Naranja);
    exigir(!aros.empty(), "ver un plato en el aire", "no hay ninguno");
    return aros[0].centro().x;
}

// Sale un plato cada 210 fotogramas, y da un paso en cada uno.
void varian() {
    double lento = 1000, rapido = 0;
    for (int i = 0; i < 12; i++) {
        float antes = xDelPlato(avanzar(i == 0 ? 60 : 160));
        double avance = (xDelPlato(avanzar(50)) - antes) / 50;
        exigir(avance > 1.27 && avance < 1.63, "que el plato avanzara entre 1.3 y 1.6 píxeles por paso",
               "avanza " + cifra(avance));
        lento = std::fmin(lento, avance);
        rapido = std::fmax(rapido, avance);
    }
    exigir(rapido - lento > 0.15, "ver platos lentos y rápidos",
           "los doce avanzan unos " + cifra(rapido) + " píxeles por paso");
}

void mismoRitmo() {
    usarCapa(Capa::Relojes);
    for (const Reloj& reloj : avanzar(2).relojes) {
        if (reloj.nombre == "vuelo") exigirCerca(reloj.ms, 16, 0, "el periodo de «vuelo»");
        if (reloj.nombre == "máquina") exigirCerca(reloj.ms, 3500, 0, "el periodo de «máquina»");
    }
}

int main() {
    objetivo("Cada plato tiene su velocidad, de 1.3 a 1.6", varian, 2);
    requisito("Los temporizadores no cambian", mismoRitmo);
}
