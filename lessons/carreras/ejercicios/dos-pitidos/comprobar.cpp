#include <comprobar.h>

void oirChoque(const std::string& obstaculo, int hercios) {
    for (const Fotograma& f : mirar(75)) {
        if (f.sonidos.empty()) continue;
        f.exigir(f.sonidos.size() == 1, "un solo pitido al chocar", "suenan " + cifra(f.sonidos.size()));
        float tono = f.sonidos[0].hercios;
        f.exigir(tono == hercios, "que " + obstaculo + " pitara a " + cifra(hercios) + " hercios",
                 "pita a " + cifra(tono));
        f.exigir(f.celda(36, 10) == '2', "que el choque costara un coche",
                 "el marcador no dice que queden 2");
        return;
    }
    exigir(false, "un pitido al chocar con " + obstaculo, "no suena nada");
}

void cono() {
    oirChoque("el cono", 900);
}

void borde() {
    pulsar(semilla() == 1 ? Tecla::Izquierda : Tecla::Derecha);
    oirChoque("el borde", 450);
}

int main() {
    objetivo("Un cono pita a 900 hercios", cono, 2);
    requisito("Los dos bordes siguen pitando a 450", borde, 2);
}
