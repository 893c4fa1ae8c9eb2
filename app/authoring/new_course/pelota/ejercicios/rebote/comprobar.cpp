#include <comprobar.h>

float xDeLaPelota(const Fotograma& f) {
    auto pelotas = f.figuras(Forma::Circulo, Color::Amarillo);
    f.exigir(pelotas.size() == 1, "ver una pelota amarilla", "hay " + cifra(pelotas.size()));
    return pelotas[0].centro().x;
}

void rebota() {
    float anterior = xDeLaPelota(avanzar());
    bool izquierda = false, derecha = false;
    for (const Fotograma& f : mirar(360)) {
        float x = xDeLaPelota(f);
        f.exigir(x > -10 && x < 330, "que la pelota siguiera en la pantalla", "su x es " + cifra(x));
        f.exigir(x > anterior - 20 && x < anterior + 20, "que la pelota rebotara",
                 "salta de " + cifra(anterior) + " a " + cifra(x));
        izquierda = izquierda || x < 20;
        derecha = derecha || x > 300;
        anterior = x;
    }
    exigir(izquierda && derecha, "que llegara a los dos lados", "no lo hace en seis segundos");
}

int main() {
    objetivo("La pelota rebota en los dos lados", rebota);
}
