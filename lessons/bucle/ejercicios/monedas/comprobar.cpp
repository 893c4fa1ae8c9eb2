#include <comprobar.h>

const int TECHO = 3;

// La pelota y su estela pueden tapar una moneda.
void exigirMonedas(const Fotograma& f, const std::vector<bool>& recogida) {
    for (int c = 0; c < 40; c++) {
        char32_t letra = f.celda(c, TECHO);
        if (letra == U'●' || letra == U'•') continue;
        std::string lugar = "en la columna " + cifra(c) + " de la fila 3";
        if (c == 0 || c == 39 || recogida[c])
            f.exigir(letra != '$', "que no hubiera moneda " + lugar, "hay una");
        else
            f.exigir(letra == '$', "ver una moneda " + lugar, "no está");
    }
}

// Con la pala en el rincón izquierdo, todos los puntos vienen de las monedas.
void seRecogen() {
    std::vector<bool> recogida(40);
    int puntos = 0;
    ajustar("ms por paso", 30);
    pulsar(Tecla::Izquierda);
    for (const Fotograma& f : mirar(140)) {
        for (const Celda& pelota : f.celdasCon(U'●')) {
            if (pelota.fila == TECHO && !recogida[pelota.columna]) {
                recogida[pelota.columna] = true;
                puntos += 2;
            }
            if (pelota.fila <= TECHO + 1) continue;
            exigirMonedas(f, recogida);
            double vistos = f.numeroTras("PUNTOS");
            f.exigir(vistos == puntos, "tener " + cifra(puntos) + " puntos, 2 por cada moneda recogida",
                     "tienes " + cifra(vistos));
        }
    }
    exigir(puntos > 0, "que la pelota llegara a la fila 3", "no llega nunca");
    tocar(Tecla::Intro);
    size_t monedas = avanzar(3).celdasCon('$').size();
    exigir(monedas >= 38, "ver otra vez las 38 monedas al pulsar Intro", "hay " + cifra(monedas));
}

// En tantas partidas, alguna pelota pasa por una celda que ya estaba vacía.
void soloUnaVez() {
    ajustar("ms por paso", 30);
    pulsar(Tecla::Izquierda);
    for (int partida = 0; partida < 24; partida++) {
        Fotograma f = avanzar(220);
        int faltan = 0;
        for (int c = 1; c <= 38; c++) faltan += f.celda(c, TECHO) != '$';
        exigirCerca(f.numeroTras("PUNTOS"), 2 * faltan, 0,
                    "la puntuación, con " + cifra(38 - faltan) + " de las 38 monedas en el techo,");
        tocar(Tecla::Intro);
    }
}

int main() {
    objetivo("Cada moneda da 2 puntos y no vuelve hasta otra partida", seRecogen);
    objetivo("Una celda vacía no da puntos", soloUnaVez, 1);
}
