#include <comprobar.h>

void calcula() {
    exigirLlamadas({{"acercar({0, 0}, {30, 40}, 10).x", 6},
                    {"acercar({0, 0}, {30, 40}, 10).y", 8},
                    {"acercar({200, 90}, {80, 140}, 26).x", 176},
                    {"acercar({200, 90}, {80, 140}, 26).y", 100},
                    {"acercar({50, 80}, {50, 20}, 1.5).x", 50},
                    {"acercar({50, 80}, {50, 20}, 1.5).y", 78.5},
                    {"acercar({10, 10}, {13, 14}, 8).x", 13},
                    {"acercar({10, 10}, {13, 14}, 8).y", 14},
                    {"acercar({7, 9}, {7, 9}, 2).x", 7}});
}

Punto avispaEn(const Fotograma& f) {
    auto avispas = f.figuras(Forma::Circulo, Color::Naranja);
    f.exigir(!avispas.empty(), "ver la avispa naranja", "no está");
    return avispas[0].centro();
}

void pica() {
    const Punto NIDO = {300, 30};
    Punto mano = semilla() == 1 ? Punto{220, 90} : Punto{290, 120};
    moverRaton(mano.x, mano.y);
    tocar(Tecla::Intro);
    float falta = distancia(avispaEn(avanzar()), mano);
    for (const Fotograma& f : mirar(80)) {
        double puntos = f.numeroTras("PUNTOS");
        if (puntos == 0) {
            f.exigir(falta > 6, "perder 5 puntos con la avispa a " + cifra(falta) + " píxeles",
                     "el marcador sigue a 0");
            falta = distancia(avispaEn(f), mano);
            continue;
        }
        f.exigir(falta <= 7.6, "la picadura a 6 píxeles", "llega cuando la avispa estaba a " + cifra(falta));
        f.exigir(puntos == -5, "-5 puntos tras la picadura", "hay " + cifra(puntos));
        float lejos = distancia(avispaEn(f), NIDO);
        f.exigir(lejos < 3, "que la avispa volviera al nido", "está a " + cifra(lejos) + " píxeles de él");
        return;
    }
    exigir(false, "que la avispa picara a quien no se mueve", "todavía no lo ha hecho");
}

void espera() {
    moverRaton(20, 130);
    tocar(Tecla::Intro);
    exigirCerca(avanzar(150).numeroTras("PUNTOS"), 0, 0, "el marcador con la avispa aún lejos");
}

int main() {
    objetivo("acercar avanza en línea recta, sin pasarse", calcula, 1);
    objetivo("La avispa pica y vuelve al nido", pica, 2);
    requisito("De lejos no pica", espera);
}
