#include <comprobar.h>

void verPiezas(const Fotograma& f, int piezas) {
    exigir(f.dobleBufer, "que el doble búfer siguiera encendido", "está apagado");
    exigirCerca(f.numeroTras("PIEZAS"), piezas, 0, "el número de «PIEZAS»");
    int invasores = 0;
    for (const char* especie : {"marciano*", "medusa*", "robot*"}) invasores += f.sprites(especie).size();
    exigirCerca(invasores, piezas < 55 ? piezas : 55, 0,
                "el número de invasores, con " + cifra(piezas) + " piezas,");
    if (piezas == 60) exigir(!f.sprites("nave").empty(), "ver la nave con 60 piezas", "no está");
    if (piezas <= 55)
        exigir(f.sprites("nave").empty(), "que la nave saliera después de los invasores", "ya se ve");
}

Fotograma mantener(Tecla tecla, int fotogramas) {
    pulsar(tecla);
    avanzar(fotogramas);
    soltar(tecla);
    return avanzar(2);
}

void montaYDesmonta() {
    float x = avanzar(30).sprite("robot*").x;
    verPiezas(mantener(Tecla::M, 1), 0);
    verPiezas(mantener(Tecla::Izquierda, 5), 0);
    verPiezas(mantener(Tecla::Derecha, 13 * semilla()), 13 * semilla());
    Fotograma entera = mantener(Tecla::Derecha, 300);
    verPiezas(entera, 60);
    exigir(entera.sprite("robot*").x == x && entera.sprite("nave").x == 152,
           "que la partida estuviera detenida", "el bloque o la nave se han movido");
    verPiezas(mantener(Tecla::Izquierda, 9 * semilla()), 60 - 9 * semilla());
    exigir(!mantener(Tecla::N, 1).dice("PIEZAS"), "salir de la moviola con N",
           "el rótulo «PIEZAS» sigue ahí");
    exigir(avanzar(45).sprite("robot*").x > x, "que la partida continuara tras pulsar N",
           "el bloque no avanza");
    verPiezas(mantener(Tecla::M, 1), 0);
}

void elAvisoProtege() {
    exigir(mantener(Tecla::S, 1).dobleBufer, "que S no hiciera nada sin el aviso", "apaga el doble búfer");
    exigir(mantener(Tecla::P, 1).dice("AVISO"), "ver el aviso al pulsar P", "no aparece");
    Fotograma f = mantener(Tecla::M, 1);
    exigir(f.dice("AVISO") && !f.dice("PIEZAS"), "que M no hiciera nada durante el aviso", "cambia de modo");
}

int main() {
    objetivo("La moviola monta y desmonta la imagen", montaYDesmonta, 2);
    requisito("El aviso sigue protegiendo del parpadeo", elAvisoProtege);
}
