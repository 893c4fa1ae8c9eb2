#include <comprobar.h>

float grosor(const Fotograma& f) {
    for (const Dibujo& d : f.figuras(Forma::Rectangulo, Color::Verde))
        if (d.relleno && d.x == 110 && d.y == 120 && d.ancho == 100) return d.alto;
    return 0;
}

void exigirGrosor(const Fotograma& f, float alto, const std::string& cuando) {
    float visto = grosor(f);
    f.exigir(visto == alto, "que el refugio midiera " + cifra(alto) + " de alto " + cuando,
             visto == 0 ? "no hay un rectángulo verde de 100 de ancho en (110, 120)"
                        : "mide " + cifra(visto));
}

void paraDisparos() {
    usarCapa(Capa::Cajas);
    exigirGrosor(avanzar(), 12, "al empezar");
    for (int tiro = 1; tiro <= 7; tiro++) {
        tocar(Tecla::Espacio);
        Fotograma f = avanzar(12);
        exigirGrosor(f, tiro < 7 ? 12 - 2 * tiro : 0, "tras el disparo número " + cifra(tiro));
        if (tiro < 7) exigir(f.sprites("disparo").empty(), "que el disparo desapareciera", "sigue volando");
    }
    exigir(!avanzar(4).sprites("disparo").empty(), "que el séptimo disparo pasara de largo", "desaparece");
    tocar(Tecla::Intro);
    exigirGrosor(avanzar(2), 12, "en la partida nueva");
}

// Hay un ataque cada 72 fotogramas: mira cada bomba al salir y cuando ya ha llegado al refugio.
void paraBombas() {
    usarCapa(Capa::Cajas);
    exigirGrosor(avanzar(50), 12, "al empezar");
    for (int ataque = 0; ataque < 10; ataque++) {
        Fotograma antes = avanzar(25), despues = avanzar(47);
        float alto = grosor(antes);
        if (alto == 0 || antes.sprites("bomba").empty()) continue;
        float x = antes.sprite("bomba").centro().x;
        bool sigue = !despues.sprites("bomba").empty();
        if (x > 114 && x < 206) {
            exigir(!sigue, "que el refugio parase la bomba de x = " + cifra(x), "la deja pasar");
            exigirGrosor(despues, alto - 2, "tras parar una bomba");
        } else if (x < 102 || x > 218) {
            exigir(sigue, "que la bomba de x = " + cifra(x) + " pasara de largo", "desaparece");
            exigirGrosor(despues, alto, "si la bomba no lo toca");
        }
    }
}

int main() {
    objetivo("El refugio aguanta seis disparos y vuelve con Intro", paraDisparos, 1);
    objetivo("Para las bombas que lo tocan, y se desgasta", paraBombas, 2);
}
