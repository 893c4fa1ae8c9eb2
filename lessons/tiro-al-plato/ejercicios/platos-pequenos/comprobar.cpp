#include <comprobar.h>

// Rompe el plato que vuela. La máquina lanza uno cada 210 fotogramas.
void romper(const Fotograma& antes, bool tambienPequenos) {
    Dibujo plato{};
    for (const Dibujo& d : antes.figuras(Forma::Circulo, Color::Naranja))
        if (d.ancho > plato.ancho) plato = d;
    exigir(plato.ancho > 0, "ver un plato en el aire", "no hay ninguno");
    int radio = plato.ancho / 2;
    Punto mira = {plato.centro().x + 1.5F, plato.centro().y};
    moverRaton(mira.x, mira.y);
    tocar(Tecla::Raton);
    Fotograma f = avanzar();
    if (radio < 10 && !tambienPequenos) return;
    double premio = f.numeroTras("PUNTOS") - antes.numeroTras("PUNTOS");
    int normal = 320 - mira.x;
    exigirCerca(premio, radio < 10 ? 2 * normal : normal, 4,
                "el premio por este plato de radio " + cifra(radio));
    exigirCerca(f.numeroTras("+"), premio, 0, "el número que sale de los trozos");
}

void tirada(int platos, bool tambienPequenos) {
    for (int i = 0; i < platos; i++) romper(avanzar(i == 0 ? 70 : 209), tambienPequenos);
}

void pequenos() {
    tirada(12, true);
}

void grandes() {
    tirada(4, false);
}

int main() {
    objetivo("Un plato de radio menor que 10 vale el doble", pequenos, 2);
    requisito("Los demás valen lo mismo", grandes);
}
