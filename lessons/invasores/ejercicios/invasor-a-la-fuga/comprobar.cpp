#include <comprobar.h>

// La caja de cada invasor, medida en celdas.
std::vector<Caja> invasores(const Fotograma& f) {
    std::vector<Caja> cajas;
    for (const Choque& c : f.cajas)
        if (c.caja.ancho == 24) cajas.push_back({c.caja.x / 8, c.caja.y / 8, 3, 2});
    f.exigir(!cajas.empty(), "ver las cajas de los invasores", "no hay ninguna");
    return cajas;
}

// Dos invasores pueden coincidir en una misma caja, así que se busca de dónde viene cada una.
bool vieneDe(const std::vector<Caja>& antes, float columna, float fila) {
    for (const Caja& c : antes)
        if (c.x == columna && c.y == fila) return true;
    return false;
}

void exigirBuenPaso(const std::vector<Caja>& antes, const Caja& c) {
    exigir(c.x >= 0 && c.x <= 37, "que cada invasor estuviera entre las columnas 0 y 37",
           "hay uno en la " + cifra(c.x));
    if (vieneDe(antes, c.x - 2, c.y) || vieneDe(antes, c.x + 2, c.y)) return;
    exigir(vieneDe(antes, c.x, c.y - 3), "que cada invasor avanzara 2 columnas o bajara 3 filas",
           "el de la columna " + cifra(c.x) + ", fila " + cifra(c.y) + ", no lo ha hecho");
    exigir(c.x <= 1 || c.x >= 36, "que solo bajaran al no caber otro paso",
           "uno baja en la columna " + cifra(c.x));
}

// Mira una vez entre cada dos pasos, que duran 7,8 fotogramas.
void seguir(int pasos) {
    usarCapa(Capa::Cajas);
    Fotograma f = avanzar(4);
    for (int paso = 1; paso <= pasos; paso++) {
        std::vector<Caja> antes = invasores(f);
        f = avanzar(4 + paso * 7.8 - f.numero);
        for (const Caja& c : invasores(f)) exigirBuenPaso(antes, c);
    }
}

void rebotan() {
    seguir(44);
}

void vanDeprisa() {
    seguir(1);
}

int main() {
    objetivo("Los invasores rebotan en los dos bordes", rebotan, 2);
    requisito("Avanzan de dos en dos", vanDeprisa);
}
