#include <comprobar.h>

void buscarMedusa(const Fotograma& f, Punto sitio, int retraso) {
    bool esta = false;
    for (const Dibujo& m : f.sprites("medusa*")) esta = esta || distancia({m.x, m.y}, sitio) < 0.5;
    f.exigir(esta,
             "ver en (" + cifra(sitio.x) + ", " + cifra(sitio.y) + ") a la medusa que va " + cifra(retraso) +
                 " pasos por detrás",
             "ahí no hay ninguna");
}

void seguirElRastro(int fotogramas) {
    std::vector<Punto> rastro(19, {225, 20});
    for (const Fotograma& f : mirar(fotogramas)) {
        Dibujo guia = f.sprite("marciano*");
        if (distancia({guia.x, guia.y}, rastro.back()) > 0) rastro.push_back({guia.x, guia.y});
        int medusas = f.sprites("medusa*").size();
        f.exigir(medusas == 3, "ver tres medusas", "hay " + cifra(medusas));
        std::string pose = guia.nombre == "marciano" ? "medusa" : "medusa2";
        f.exigir(f.sprites(pose).size() == 3, "que las tres usaran «" + pose + "», al compás del marciano",
                 "alguna lleva la otra pose");
        for (int retraso : {6, 12, 18}) buscarMedusa(f, rastro[rastro.size() - 1 - retraso], retraso);
    }
}

void bailanLaConga() {
    seguirElRastro(110 + 14 * semilla());
    tocar(Tecla::Intro);
    seguirElRastro(70);
}

void desfilaIgual() {
    Dibujo guia = avanzar(91).sprite("marciano*");
    exigirCerca(guia.x, 246, 0, "la x del marciano, tras 30 pasos,");
}

int main() {
    objetivo("Las medusas siguen el rastro, también tras Intro", bailanLaConga, 2);
    requisito("El marciano desfila como antes", desfilaIgual);
}
