#include <comprobar.h>

std::string describir(char32_t letra) {
    if (letra == '.') return "comida";
    if (letra == 'o') return "una píldora";
    return letra == ' ' ? "un hueco" : "un personaje";
}

// Sin tocar nada, el comecocos solo se come la mitad derecha de su fila, la 7.
void comparar(const Fotograma& f, const Fotograma& principio, bool sueltos) {
    for (int y = 1; y < 10; y++) {
        for (int x = 1; x < 18; x++) {
            char32_t hay = f.celda(1 + 2 * x, 2 + 2 * y), habia = principio.celda(1 + 2 * x, 2 + 2 * y);
            if (hay == 'C' || habia == 'F' || (hay == 'F' && sueltos)) continue;
            if (y == 7 && x >= 9) habia = ' ';
            if (hay != habia)
                f.exigir(false,
                         "ver " + describir(habia) + " en la columna " + cifra(x) + ", fila " + cifra(y) +
                             " del mapa",
                         "hay " + describir(hay));
        }
    }
}

bool atrapado(const Fotograma& f) {
    auto jugador = f.celdasCon('C');
    return !jugador.empty() && jugador[0].color != Color::Amarillo;
}

void captura() {
    Fotograma principio = avanzar();
    int intentos = 25;
    while (intentos > 0 && !atrapado(avanzar(55))) intentos--;
    exigir(intentos > 0, "que los fantasmas atraparan a un comecocos quieto", "no lo hacen");
    for (const Fotograma& f : mirar(61)) {
        if (atrapado(f)) continue;
        comparar(f, principio, false);
        return;
    }
    exigir(false, "que la partida siguiera tras la captura", "sigue parada");
}

void paseo() {
    Fotograma principio = avanzar();
    comparar(avanzar(120), principio, true);
}

int main() {
    objetivo("Tras una captura, la comida sigue en su sitio", captura);
    requisito("Los fantasmas pasan sin llevarse nada", paseo);
}
