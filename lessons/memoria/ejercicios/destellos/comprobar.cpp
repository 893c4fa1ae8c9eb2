#include <comprobar.h>

void exigirForma(const Fotograma& f, char32_t caracter, const std::vector<int>& filas) {
    std::string nombre = std::string("'") + char(caracter) + "'";
    std::vector<int> vistas;
    for (const Caracter& c : f.caracteres)
        if (c.caracter == caracter) vistas = c.filas;
    exigir(vistas.size() == 8, "que " + nombre + " tuviera una forma propia", "no está definido");
    for (int i = 0; i < 8; i++)
        exigirCerca(vistas[i], filas[i], 0, "el byte " + cifra(i) + " de " + nombre + ", en decimal,");
    exigir(!f.celdasCon(caracter).empty(), "ver algún " + nombre, "no hay ninguno");
}

void destella() {
    exigirForma(avanzar(10 * semilla()), '+', {0x10, 0x10, 0x28, 0xC6, 0x28, 0x10, 0x10, 0x00});
}

void conservaLaBola() {
    tocar(Tecla::Espacio);
    exigirForma(avanzar(10), '*', {0x00, 0x18, 0x24, 0x5A, 0x5A, 0x24, 0x18, 0x00});
}

int main() {
    objetivo("Las cruces tienen la forma nueva", destella, 2);
    requisito("Los disparos siguen siendo bolas", conservaLaBola);
}
