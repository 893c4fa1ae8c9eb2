#include <comprobar.h>

void pagaPorEspecie() {
    avanzar(semilla() == 1 ? 1 : 900);
    pulsar(Tecla::Espacio);
    int robots = 0;
    for (int i = 0; i < 25; i++) {
        Fotograma f = avanzar(24);
        int marcianos = 22 - f.sprites("marciano*").size();
        int medusas = 22 - f.sprites("medusa*").size();
        robots = 11 - f.sprites("robot*").size();
        int premio = 10 * marcianos + 20 * medusas + 30 * robots;
        exigir(f.numeroTras("PUNTOS") == premio,
               cifra(premio) + " puntos por los derribados (marcianos: " + cifra(marcianos) +
                   ", medusas: " + cifra(medusas) + ", robots: " + cifra(robots) + ")",
               "el marcador dice " + cifra(f.numeroTras("PUNTOS")));
    }
    exigir(robots > 0, "derribar algún robot en diez segundos de disparos", "no cae ninguno");
}

void caeUnoPorDisparo() {
    tocar(Tecla::Espacio);
    exigirCerca(avanzar(60).numeroTras("QUEDAN"), 54, 0, "«QUEDAN», tras un disparo,");
}

int main() {
    objetivo("Cada especie da sus puntos", pagaPorEspecie, 2);
    requisito("Un disparo derriba a uno solo", caeUnoPorDisparo);
}
