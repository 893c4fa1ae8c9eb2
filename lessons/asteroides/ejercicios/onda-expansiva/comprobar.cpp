#include <comprobar.h>

std::vector<Dibujo> ondas(const Fotograma& f) {
    return f.figuras(Forma::Circulo, Color::Rosa);
}

// Cuántas rocas grandes tienen su centro a menos de esa distancia.
int rocasCerca(const Fotograma& f, Punto centro, float limite) {
    int cuenta = 0;
    for (const Dibujo& roca : f.sprites("roca2*")) cuenta += distancia(roca.centro(), centro) < limite;
    return cuenta;
}

void barre() {
    usarCapa(Capa::Cajas);
    avanzar(60 + 5 * semilla());
    tocar(Tecla::Arriba);
    Fotograma antes = avanzar(20);
    Punto salida = {132, 90};
    int rotas = 0, inicio = antes.numero;
    tocar(Tecla::B);
    for (const Fotograma& f : mirar(43)) {
        int radio = 2 * (f.numero - inicio);
        if (radio < 6) continue;
        if (rocasCerca(antes, salida, radio + 22) + rotas == 3) break; // podría llegar otra oleada
        f.exigir(ondas(f).size() == 1, "ver una onda rosa", "hay " + cifra(ondas(f).size()));
        Dibujo onda = ondas(f)[0];
        float visto = onda.ancho / 2, desvio = distancia(onda.centro(), salida);
        f.exigir(visto > radio - 5 && visto < radio + 5, "un radio de " + cifra(radio), "es " + cifra(visto));
        f.exigir(desvio < 4, "la onda centrada donde nació", "está a " + cifra(desvio) + " píxeles");
        f.exigir(f.sprites("roca1*").empty(), "que las rocas se esfumaran", "se parten");
        f.exigir(rocasCerca(f, salida, radio) == 0, "que la onda destruyera las rocas que toca",
                 "queda una dentro");
        int caidas = antes.sprites("roca*").size() - f.sprites("roca*").size();
        f.exigir(caidas <= rocasCerca(antes, salida, radio + 22),
                 "que solo cayeran las rocas que toca la onda", "cae una lejana");
        rotas += caidas;
        f.exigir(f.dice("\n" + cifra(20 * rotas) + "\n"), "ver " + cifra(20 * rotas) + " puntos",
                 "el marcador dice otra cosa");
        antes = f;
    }
}

void recarga() {
    tocar(Tecla::B);
    exigir(!ondas(avanzar(42)).empty(), "ver la onda a los 42 fotogramas", "no está");
    exigir(ondas(avanzar(8)).empty(), "que la onda desapareciera al pasar de 90", "sigue ahí");
    avanzar(240);
    tocar(Tecla::B);
    exigir(ondas(avanzar(15)).empty(), "que B no hiciera nada a los 290 fotogramas", "hay otra onda");
    tocar(Tecla::B);
    exigir(!ondas(avanzar(5)).empty(), "otra onda al pulsar B a los 305 fotogramas", "no sale");
}

int main() {
    objetivo("La onda crece y barre las rocas que toca", barre);
    objetivo("La onda se acaba, y el arma tarda en recargarse", recarga, 1);
}
