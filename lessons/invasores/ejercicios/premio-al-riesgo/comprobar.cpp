#include <comprobar.h>

void segunLaFila() {
    std::vector<Llamada> llamadas;
    for (int fila = 2; fila <= 20; fila++)
        llamadas.push_back({"premioEn(" + cifra(fila) + ")", fila > 12 ? 20.0 : fila > 6 ? 10.0 : 5.0});
    exigirLlamadas(llamadas);
}

void puntua() {
    for (int disparo = 0; disparo < 40; disparo++) {
        tocar(Tecla::Espacio);
        double puntos = avanzar(26).numeroTras("PUNTOS");
        if (puntos == 0) continue;
        exigir(puntos == 5 || puntos == 10 || puntos == 20, "ganar 5, 10 o 20 puntos con un derribo",
               "ganas " + cifra(puntos));
        return;
    }
    exigir(false, "ganar algún punto tras 40 disparos", "el marcador sigue en 0");
}

int main() {
    objetivo("«premioEn» da más puntos cuanto más abajo", segunLaFila, 1);
    requisito("Los derribos suben el marcador", puntua);
}
