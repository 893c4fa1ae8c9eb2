#include <comprobar.h>

void exigirCartuchos(const Fotograma& f, int cuantos, const std::string& cuando) {
    exigirCerca(f.numeroTras("CARTUCHOS"), cuantos, 0, "el número de cartuchos " + cuando);
}

// Dispara al plato y devuelve los puntos ganados. En «normal» deja el premio de siempre.
double acertar(int& normal) {
    Fotograma antes = avanzar();
    auto plato = antes.figuras(Forma::Circulo, Color::Naranja);
    exigir(!plato.empty(), "ver un plato en el aire", "no hay ninguno");
    Punto centro = plato[0].centro();
    normal = 319 - centro.x;
    moverRaton(centro.x + 1, centro.y);
    tocar(Tecla::Raton);
    return avanzar(2).numeroTras("PUNTOS") - antes.numeroTras("PUNTOS");
}

// Los 210 fotogramas de un plato: unos disparos al aire y, después, uno certero.
void jugarPlato(int fallos) {
    exigirCartuchos(avanzar(60), 2, "con un plato nuevo");
    for (int i = 1; i <= fallos; i++) {
        moverRaton(5, 195);
        tocar(Tecla::Raton);
        exigirCartuchos(avanzar(2), 2 - i, "tras fallar");
    }
    int normal = 0;
    double premio = acertar(normal);
    if (fallos == 0) exigirCerca(premio, normal + 50, 3, "el premio por acertar a la primera");
    if (fallos == 1) exigirCerca(premio, normal, 3, "el premio por acertar con el segundo cartucho");
    if (fallos == 2)
        exigir(premio == 0, "que sin cartuchos no se rompiera el plato", "da " + cifra(premio) + " puntos");
    exigirCartuchos(avanzar(), fallos == 0 ? 1 : 0, "tras este clic");
    avanzar(146 - 2 * fallos);
}

void escopeta() {
    for (int i = 0; i < 4; i++) jugarPlato((semilla() + i) % 3);
}

void rompe() {
    avanzar(60);
    int normal = 0;
    exigir(acertar(normal) > 0, "ganar puntos al acertar", "el marcador no sube");
}

int main() {
    objetivo("Hay dos cartuchos por plato, y el primero tiene premio", escopeta, 2);
    requisito("Un disparo certero rompe el plato", rompe);
}
