#include <comprobar.h>

int invasoresDe(const Fotograma& f) {
    return f.sprites("marciano*").size() + f.sprites("medusa*").size() + f.sprites("robot*").size();
}

void verConstruir(int tramos) {
    tocar(Tecla::L);
    avanzar(3);
    for (int i = 1; i <= tramos; i++)
        exigirCerca(invasoresDe(avanzar(40)), 10 * i, 1,
                    "el número de invasores, " + cifra(40 * i + 2) + " fotogramas después de pulsar L,");
}

void seConstruye() {
    avanzar(25 * semilla());
    verConstruir(5);
    avanzar(90);
    verConstruir(semilla());
}

void laPartidaSeVeEntera() {
    for (const Fotograma& f : mirar(25)) {
        f.exigir(invasoresDe(f) == 55, "ver a los 55 invasores al jugar", "hay " + cifra(invasoresDe(f)));
        f.exigir(f.dobleBufer, "que el doble búfer siguiera encendido", "está apagado");
    }
}

int main() {
    objetivo("La cámara lenta añade una pieza cada 4 fotogramas", seConstruye, 2);
    requisito("Al jugar, la imagen está completa", laPartidaSeVeEntera);
}
