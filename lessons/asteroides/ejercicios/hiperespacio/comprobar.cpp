#include <comprobar.h>

// Los cohetes del panel son las vidas.
Dibujo naveDe(const Fotograma& f) {
    for (const Dibujo& d : f.sprites("cohete*"))
        if (d.x < 258) return d;
    f.exigir(false, "ver la nave en el campo", "no está");
    return {};
}

void salta() {
    tocar(Tecla::Derecha);
    avanzar(2);
    bool visitado[2][2] = {};
    for (int salto = 0; salto < 36; salto++) {
        tocar(Tecla::H);
        Dibujo nave = naveDe(avanzar(2));
        exigir(nave.x >= 0 && nave.x <= 240 && nave.y >= 0 && nave.y <= 184,
               "que la nave cayera dentro del campo",
               "aparece en (" + cifra(nave.x) + ", " + cifra(nave.y) + ")");
        exigir(nave.nombre == "cohete1", "que la nave conservara el ángulo 1", "se ve «" + nave.nombre + "»");
        visitado[nave.x > 120][nave.y > 92] = true;
    }
    int zonas = visitado[0][0] + visitado[0][1] + visitado[1][0] + visitado[1][1];
    exigir(zonas == 4, "que 36 saltos llevaran la nave a los cuatro cuartos del campo",
           "solo pisa " + cifra(zonas));
}

void unSoloSalto() {
    pulsar(Tecla::H);
    Punto antes = naveDe(avanzar(3)).centro();
    exigirCerca(distancia(antes, naveDe(avanzar(40)).centro()), 0, 0,
                "el avance de la nave mientras mantienes H");
}

int main() {
    objetivo("H lleva la nave a cualquier parte del campo", salta, 2);
    requisito("Mantener H no la hace saltar sin parar", unSoloSalto);
}
