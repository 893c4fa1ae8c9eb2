#include <comprobar.h>

#include <cmath>

// Vale hasta el primer giro del bloque.
float xDeColumna(int columna, int fotograma) {
    return 25 + 20 * columna + 3 * (fotograma / 21);
}

Fotograma dispararA(int columna) {
    for (int intento = 0; intento < 2; intento++) {
        Fotograma f = avanzar();
        float falta = xDeColumna(columna, f.numero + 28) - f.sprite("nave").x;
        Tecla flecha = falta < 0 ? Tecla::Izquierda : Tecla::Derecha;
        if (std::abs(falta) < 2) break;
        pulsar(flecha);
        avanzar(std::abs(falta) * 0.6);
        soltar(flecha);
    }
    tocar(Tecla::Espacio);
    return avanzar(36);
}

bool seVe(const Fotograma& f, int fila, int columna) {
    const char* especies[] = {"marciano*", "medusa*", "robot*"};
    Punto sitio = {xDeColumna(columna, f.numero), 20.0F + 12 * fila};
    for (const Dibujo& d : f.sprites(especies[fila % 3])) {
        if (distancia({d.x, d.y}, sitio) < 5) return true;
    }
    return false;
}

// Por una misma columna caen una medusa, el robot y la otra medusa.
void estallan() {
    const int columnas[] = {5, 0, 10};
    int blanco = columnas[semilla() - 1];
    bool caido[55] = {};
    for (int tocada : {4, 2, 1}) {
        Fotograma f = dispararA(blanco);
        int alcance = tocada == 2 ? 0 : 1, puntos = 0;
        std::string tras = tocada == 2 ? "que, tras darle a un robot, " : "que, tras darle a una medusa, ";
        for (int i = 0; i < 55; i++) {
            int fila = i / 11, columna = i % 11;
            if (std::abs(fila - tocada) <= alcance && std::abs(columna - blanco) <= alcance) caido[i] = true;
            if (caido[i]) puntos += 10;
            exigir(seVe(f, fila, columna) != caido[i],
                   tras + (caido[i] ? "cayera" : "siguiera vivo") + " el invasor de la fila " + cifra(fila) +
                       " y la columna " + cifra(columna) + " (contando desde 0)",
                   caido[i] ? "sigue ahí" : "ha desaparecido");
        }
        exigirCerca(f.numeroTras("PUNTOS"), puntos, 0,
                    "el marcador, con " + cifra(puntos / 10) + " derribados,");
    }
}

int main() {
    objetivo("Las medusas se llevan a sus vecinos, y a nadie más", estallan);
}
