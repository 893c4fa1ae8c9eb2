#include <comprobar.h>

Celda pelota(const Fotograma& f) {
    auto pelotas = f.celdasCon(U'●');
    f.exigir(pelotas.size() == 1, "ver una pelota", "hay " + cifra(pelotas.size()));
    return pelotas[0];
}

void rebotaATiempo() {
    usarCapa(Capa::Trayectorias);
    ajustar("ms por paso", 40);
    Celda antes = pelota(avanzar());
    for (const Fotograma& f : mirar(110)) {
        Celda ahora = pelota(f);
        f.exigir(ahora.columna <= 38, "que la pelota no pasara de la columna 38",
                 "está en la " + cifra(ahora.columna));
        if (ahora.fila == antes.fila && ahora.columna == antes.columna) continue;
        if (antes.columna == 38) {
            f.exigir(ahora.columna == 37, "que la pelota pasara de la columna 38 a la 37",
                     "está en la " + cifra(ahora.columna));
            return;
        }
        f.exigir(ahora.columna > antes.columna, "que la pelota llegara a la columna 38",
                 "solo llega a la " + cifra(antes.columna));
        antes = ahora;
    }
    exigir(false, "que la pelota rebotara en la pared derecha",
           "se queda en la columna " + cifra(antes.columna));
}

void paredesQuietas() {
    Fotograma f = avanzar();
    exigir(f.celda(0, 10) == U'▒' && f.celda(39, 10) == U'▒', "ver las paredes en las columnas 0 y 39",
           "falta alguna");
}

int main() {
    objetivo("La pelota rebota justo antes de la pared", rebotaATiempo);
    requisito("Las paredes siguen en su sitio", paredesQuietas);
}
