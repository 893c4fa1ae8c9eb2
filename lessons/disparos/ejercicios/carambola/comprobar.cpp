#include <comprobar.h>

std::string lugar(int c, int f) {
    return "(" + cifra(c) + ", " + cifra(f) + ")";
}

// Las celdas que debe visitar un disparo, sin contar la de salida.
std::vector<std::string> camino(int c, int f, int dc, int df) {
    std::vector<std::string> celdas;
    for (int rebotes = 0;;) {
        bool lado = c + dc < 0 || c + dc > 31, techo = f + df < 0 || f + df > 24;
        if ((lado || techo) && ++rebotes == 3) return celdas;
        if (lado) dc = -dc;
        if (techo) df = -df;
        c += dc;
        f += df;
        celdas.push_back(lugar(c, f));
    }
}

void seguir(int c, int f, int dc, int df) {
    auto celdas = camino(c, f, dc, df);
    std::string actual = lugar(c, f);
    int paso = 0, pasos = celdas.size();
    tocar(Tecla::Espacio);
    for (const Fotograma& visto : mirar(3 * pasos + 12)) {
        auto disparos = visto.celdasCon(U'•');
        visto.exigir(disparos.size() < 2, "ver un solo disparo", "hay " + cifra(disparos.size()));
        std::string ahora = disparos.empty() ? "" : lugar(disparos[0].columna, disparos[0].fila);
        if (ahora == actual || (ahora.empty() && (paso == 0 || paso == pasos))) continue;
        visto.exigir(paso < pasos, "que el disparo saliera al tercer choque", "sigue en " + ahora);
        visto.exigir(ahora == celdas[paso], "que el disparo pasara de " + actual + " a " + celdas[paso],
                     ahora.empty() ? "desaparece" : "va a " + ahora);
        actual = celdas[paso++];
    }
    exigir(paso == pasos, "que el disparo diera " + cifra(pasos) + " pasos", "da " + cifra(paso));
    exigir(avanzar().celdasCon(U'•').empty(), "que el disparo saliera al tercer choque",
           "sigue en " + actual);
}

void rebota() {
    usarCapa(Capa::Trayectorias);
    if (semilla() == 1) seguir(16, 12, 0, -1);
    tocar(semilla() == 1 ? Tecla::Derecha : Tecla::Izquierda);
    avanzar(2);
    seguir(16, 12, semilla() == 1 ? 1 : -1, -1);
    if (semilla() == 1) return;
    tocar(Tecla::Arriba);
    avanzar(300); // la nave resbala hasta la esquina
    seguir(1, 1, -1, -1);
}

int main() {
    objetivo("Cada disparo rebota dos veces y se va", rebota, 2);
}
