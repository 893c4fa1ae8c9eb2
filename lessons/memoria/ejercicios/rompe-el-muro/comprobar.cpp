#include <comprobar.h>

std::string queHay(char32_t caracter) {
    if (caracter == '#') return "un ladrillo entero";
    if (caracter == '%') return "un ladrillo agrietado";
    return caracter == '*' ? "un disparo" : "cielo";
}

void abreUnAgujero() {
    const int GIROS[] = {0, 3, 6}, DC[] = {0, 1, -1}, DF[] = {-1, 1, 0};
    int caso = semilla() - 1, dc = DC[caso], df = DF[caso];
    for (int i = 0; i < GIROS[caso]; i++) {
        tocar(Tecla::Derecha);
        avanzar(2);
    }
    Fotograma f = avanzar();
    int ladrillos = f.celdasCon('#').size(), pasos = 1;
    while (pasos < 12 && f.celda(16 + dc * pasos, 12 + df * pasos) != '#') pasos++;
    exigir(pasos < 12, "un muro alrededor de la nave", "no está entero");
    int columna = 16 + dc * pasos, fila = 12 + df * pasos;

    for (int tiro = 1; tiro <= 3; tiro++) {
        std::string disparo = "el disparo número " + cifra(tiro);
        bool pasa = false;
        tocar(Tecla::Espacio);
        for (const Fotograma& visto : mirar(40)) pasa = pasa || visto.celda(columna + dc, fila + df) == '*';
        f = avanzar(20);
        std::string debido = queHay(tiro == 1 ? '%' : ' '), hay = queHay(f.celda(columna, fila));
        exigir(hay == debido,
               "que el disparo número " + cifra(tiro) + " dejara " + debido + " en (" + cifra(columna) +
                   ", " + cifra(fila) + ")",
               "hay " + hay);
        exigir(pasa == (tiro == 3),
               "que " + disparo + (pasa ? " se acabara en el muro" : " cruzara el agujero"),
               pasa ? "sigue volando" : "no llega al otro lado");
        exigirCerca(f.celdasCon('#').size(), ladrillos - 1, 0, "el número de ladrillos enteros");
    }
}

int main() {
    objetivo("Un disparo agrieta, otro rompe y el tercero pasa", abreUnAgujero);
}
