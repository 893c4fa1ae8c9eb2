#include <comprobar.h>

#include <cmath>

const Punto NAVE = {160, 82};

void dibuja() {
    ajustar("radio", 62);
    Fotograma f = avanzar(2);
    for (int grados : {30, 150, 270}) {
        Punto lugar = {NAVE.x + 62 * coseno(grados), NAVE.y + 62 * seno(grados)};
        bool esta = false;
        for (const Dibujo& d : f.figuras(Forma::Circulo, Color::Turquesa))
            esta = esta || (distancia(d.centro(), lugar) < 2 && std::abs(d.ancho - 16) <= 1);
        exigir(esta, "ver un escudo de radio 8 a " + cifra(grados) + "° y a 62 píxeles de la nave",
               "no está");
    }
}

// Espera a una roca con el ratón a esos grados de su señal roja. Dice si se ha parado.
bool recibirRoca(int desvio) {
    usarCapa(Capa::Cajas);
    Fotograma f = avanzar();
    double faltan = f.numeroTras("FALTAN");
    auto vidas = f.sprites("vida").size();
    for (int i = 0; i < 12 && f.numeroTras("FALTAN") == faltan && f.sprites("vida").size() == vidas; i++) {
        auto alertas = f.figuras(Forma::Circulo, Color::Rojo);
        exigir(!alertas.empty(), "ver la señal roja de la roca", "no está");
        Punto p = alertas[0].centro();
        float grados = std::atan2(p.y - NAVE.y, p.x - NAVE.x) * 180 / 3.14159265 - desvio;
        moverRaton(NAVE.x + 50 * coseno(grados), NAVE.y + 50 * seno(grados));
        f = avanzar(20);
    }
    return f.numeroTras("FALTAN") == faltan - 1 && f.sprites("vida").size() == vidas;
}

void paran() {
    tocar(Tecla::Intro);
    for (int desvio : {120 * semilla(), 0, 360 - 120 * semilla()})
        exigir(recibirRoca(desvio),
               desvio == 0 ? "que el primer escudo parara la roca"
                           : "que el escudo que va a " + cifra(desvio) + "° del primero parara la roca",
               "no cuenta como una parada");
}

void seCuela() {
    tocar(Tecla::Intro);
    recibirRoca(180);
    exigirCerca(avanzar().sprites("vida").size(), 2, 0, "el número de vidas tras colarse una roca");
}

int main() {
    objetivo("Hay tres escudos en la órbita", dibuja, 1);
    objetivo("Los tres paran rocas", paran, 2);
    requisito("Una roca que se cuela cuesta una vida", seCuela);
}
