#include <comprobar.h>

void cieloAzul() {
    exigir(avanzar(30).fondo == Color::Celeste, "un fondo de «Color::Celeste»", "es de otro color");
}

void haySol() {
    Fotograma f = avanzar(100 * semilla() - 99);
    Dibujo sol{};
    for (const Dibujo& d : f.figuras(Forma::Circulo, Color::Amarillo))
        if (d.y + d.alto > 30 && d.ancho > sol.ancho) sol = d; // los faroles quedan más arriba
    exigir(sol.ancho > 0, "ver un círculo de «Color::Amarillo» en el cielo", "no hay ninguno");
    exigirCerca(sol.centro().x, 260, 0.5, "la «x» del sol");
    exigirCerca(sol.centro().y, 70, 0.5, "la «y» del sol");
    exigirCerca(sol.ancho / 2, 30, 0.5, "el radio del sol");
    exigir(f.figuras(Forma::Circulo, Color::Blanco).empty(), "que la luna se convirtiera en el sol",
           "el programa todavía dibuja un círculo blanco");
}

void sigueElPueblo() {
    exigir(!avanzar().sprites("pueblo.png").empty(), "ver el pueblo", "ha desaparecido");
}

int main() {
    objetivo("El cielo es celeste", cieloAzul, 1);
    objetivo("Hay un sol en lugar de la luna", haySol, 2);
    requisito("El pueblo sigue en su sitio", sigueElPueblo);
}
