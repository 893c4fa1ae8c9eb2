#include <comprobar.h>

const int SUELO = 18; // la fila de la salida

int filaDelHeroe(const Fotograma& f) {
    auto heroe = f.celdasCon('@');
    f.exigir(!heroe.empty(), "ver al héroe", "no está en la pantalla");
    return heroe[0].fila;
}

// Mira unos fotogramas y exige que el héroe suba esas celdas. Devuelve la fila en la que acaba.
int exigirSubida(int desde, int celdas, int fotogramas, const std::string& salto) {
    std::vector<Fotograma> vistos = mirar(fotogramas);
    const Fotograma* cima = &vistos.front();
    for (const Fotograma& f : vistos)
        if (filaDelHeroe(f) < filaDelHeroe(*cima)) cima = &f;
    int subida = desde > filaDelHeroe(*cima) ? desde - filaDelHeroe(*cima) : 0;
    cima->exigir(subida == celdas,
                 (celdas == 0 ? "no subir " : "subir " + cifra(celdas) + " celdas ") + salto,
                 "subes " + cifra(subida));
    return filaDelHeroe(vistos.back());
}

// El segundo toque llega unas veces mientras sube, y otras mientras cae.
void saltaDosVeces() {
    for (int vez = 1; vez <= 2; vez++) {
        exigirCerca(filaDelHeroe(avanzar(70)), SUELO, 0, "la fila del héroe en reposo");
        tocar(Tecla::Espacio);
        int fila = filaDelHeroe(avanzar(vez == semilla() ? 11 : 27));
        tocar(Tecla::Espacio);
        fila = exigirSubida(
            fila, 4, 30, vez == 1 ? "con el segundo salto" : "con otro segundo salto, tras pisar el suelo");
        tocar(Tecla::Espacio);
        exigirSubida(fila, 0, 12, "con un tercer toque en el aire");
    }
}

void saltoNormal() {
    avanzar(10);
    pulsar(Tecla::Espacio);
    exigirSubida(SUELO, 4, 60, "al mantener Espacio");
}

int main() {
    objetivo("Hay un segundo salto, pero no un tercero", saltaDosVeces, 2);
    requisito("Una pulsación da un solo salto", saltoNormal);
}
