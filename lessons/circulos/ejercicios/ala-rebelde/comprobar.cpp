#include <comprobar.h>

const Punto CENTRO = {160, 82};

Punto polar(float r, float grados) {
    return {CENTRO.x + r * coseno(grados), CENTRO.y + r * seno(grados)};
}

void exigirEsquina(const Fotograma& f, Punto lugar, const std::string& cual) {
    bool esta = false;
    for (const Dibujo& d : f.dibujos) {
        if (d.forma != Forma::Triangulo) continue;
        for (Punto p : {Punto{d.x, d.y}, {d.x + d.ancho, d.y + d.alto}, d.tercero})
            esta = esta || distancia(p, lugar) < 1.5;
    }
    exigir(esta, "ver " + cual + " en (" + cifra(lugar.x) + ", " + cifra(lugar.y) + ")",
           "la nave no tiene ninguna esquina ahí");
}

void girarHasta(const std::vector<int>& angulos) {
    moverRaton(203, 107);
    pulsar(Tecla::Raton);
    avanzar();
    for (int grados : angulos) {
        moverRaton(polar(60, grados).x, polar(60, grados).y);
        Fotograma f = avanzar(20);
        std::string giro = ", con la nave a " + cifra(grados) + "°,";
        exigirEsquina(f, polar(16, grados), "la punta" + giro);
        exigirEsquina(f, polar(13, grados + 140), "el ala gris" + giro);
        exigirEsquina(f, polar(13, grados - 140), "el ala blanca" + giro);
    }
}

void gira() {
    int desfase = 25 * semilla();
    girarHasta({desfase + 40, desfase + 130, desfase + 210, desfase + 290});
}

void deFrente() {
    girarHasta({0});
}

int main() {
    objetivo("La nave gira sin deformarse", gira, 2);
    requisito("Hacia la derecha sigue igual", deFrente);
}
