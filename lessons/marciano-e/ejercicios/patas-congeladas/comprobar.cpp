#include <comprobar.h>

int poseDe(const Fotograma& f) {
    int segundas = f.sprites("marciano2").size() + f.sprites("medusa2").size() + f.sprites("robot2").size();
    f.exigir(segundas == 0 || segundas == f.numeroTras("QUEDAN"), "que todos llevaran la misma pose",
             "solo " + cifra(segundas) + " llevan la segunda");
    return segundas > 0;
}

void mirarLasPatas() {
    Fotograma antes = avanzar();
    std::string con = "que, con " + cifra(antes.numeroTras("QUEDAN")) + " vivos, ";
    for (const Fotograma& f : mirar(44)) {
        Dibujo uno = antes.sprite("robot*"), otro = f.sprite("robot*");
        bool cambia = poseDe(f) != poseDe(antes);
        if (uno.x != otro.x || uno.y != otro.y)
            f.exigir(cambia, con + "la pose cambiara en este paso", "sigue igual");
        else
            f.exigir(!cambia, con + "la pose solo cambiara al dar un paso", "cambia con el bloque quieto");
        antes = f;
    }
}

void caminanSiempre() {
    // Con la segunda semilla se ve también la primera bajada.
    if (semilla() == 2) avanzar(500);
    mirarLasPatas();
    for (int i = 0; i < 2; i++) {
        tocar(Tecla::Espacio);
        avanzar(40);
        mirarLasPatas();
    }
}

void desfilanIgual() {
    Fotograma f = avanzar();
    exigirCerca(f.numeroTras("QUEDAN"), 50, 0, "el tamaño de la flota");
    exigirCerca(avanzar(110).sprite("robot*").x - f.sprite("robot*").x, 15, 0, "el avance en cinco pasos");
}

int main() {
    objetivo("La pose cambia una vez por paso, queden los que queden", caminanSiempre, 2);
    requisito("Los 50 marcianos desfilan a su ritmo", desfilanIgual);
}
