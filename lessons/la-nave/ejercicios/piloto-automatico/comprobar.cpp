#include <comprobar.h>

void calcula() {
    const int ANGULO[3][3] = {{7, 0, 1}, {6, -1, 2}, {5, 4, 3}};
    std::vector<Llamada> llamadas;
    for (int dx : {57, 4, 3, 0, -3, -4, -120})
        for (int dy : {-90, -4, -3, 0, 3, 4, 31}) {
            double angulo = ANGULO[1 + (dy > 3) - (dy < -3)][1 + (dx > 3) - (dx < -3)];
            llamadas.push_back({"anguloHacia(" + cifra(dx) + ", " + cifra(dy) + ")", angulo});
        }
    exigirLlamadas(llamadas);
}

void pilota() {
    usarCapa(Capa::Trayectorias);
    for (int i = 0; i <= semilla(); i++) {
        tocar(Tecla::Arriba);
        avanzar(2);
    }
    pulsar(Tecla::Espacio);
    int recogidas = 0;
    Punto baliza = {132, 36};
    for (int i = 0; i < 30; i++) {
        auto luces = avanzar(30).figuras(Forma::Circulo, Color::Amarillo);
        exigir(!luces.empty(), "ver la baliza", "no está");
        if (distancia(baliza, luces[0].centro()) > 1) recogidas++;
        baliza = luces[0].centro();
    }
    exigir(recogidas >= 4, "que el piloto recogiera al menos 4 balizas en 15 segundos",
           "recoge " + cifra(recogidas));
}

void obedece() {
    tocar(Tecla::Espacio);
    avanzar(2);
    tocar(Tecla::Izquierda);
    exigirCerca(avanzar(20).numeroTras("Áng."), 7, 0, "el ángulo tras soltar Espacio y tocar ←");
}

int main() {
    objetivo("anguloHacia elige bien el ángulo", calcula, 1);
    objetivo("Con Espacio, la nave va de baliza en baliza", pilota, 2);
    requisito("Sin Espacio, pilotas tú", obedece);
}
