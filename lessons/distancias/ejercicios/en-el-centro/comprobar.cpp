#include <comprobar.h>

// La diana descansa en (120, 100).
void quieta() {
    exigirLlamadas({{"puntuar({120, 100})", 100},
                    {"puntuar({118, 101})", 100},
                    {"puntuar({123, 104})", 100},
                    {"puntuar({120, 95})", 100},
                    {"puntuar({124, 104})", 34},
                    {"puntuar({114, 100})", 34},
                    {"puntuar({120, 106})", 34}});
}

// Al principio, la diana avanza un píxel por fotograma en cada eje.
void enMarcha() {
    tocar(Tecla::Intro);
    auto aros = avanzar(7 * semilla()).figuras(Forma::Circulo, Color::Azul);
    exigir(!aros.empty(), "ver la diana azul", "no está");
    moverRaton(aros[0].centro().x + 1, aros[0].centro().y + 1);
    tocar(Tecla::Raton);
    exigirCerca(avanzar().numeroTras("PUNTOS"), 100, 0, "el premio por acertar en el centro");
}

void resto() {
    exigirLlamadas({{"puntuar({126, 92})", 30}, {"puntuar({90, 100})", 10}, {"puntuar({145, 125})", 0}});
}

int main() {
    objetivo("Hasta 5 píxeles del centro, un dardo vale 100", quieta, 1);
    objetivo("También con la diana en marcha", enMarcha, 2);
    requisito("Los demás dardos valen lo mismo", resto);
}
