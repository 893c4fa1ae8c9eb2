// What a check can ask of a frame.
#include "runtime/core/number_text.h"
#include "runtime/judging/match.h"

#include <comprobar.h>

#include <utf8.h>

using namespace cuaderno::runtime;

namespace {

template <class Item, class Predicate>
std::vector<Item> those(const std::vector<Item>& items, Predicate isWanted) {
    std::vector<Item> found;
    std::ranges::copy_if(items, std::back_inserter(found), isWanted);
    return found;
}

} // namespace

std::string cifra(double numero) {
    return std::string(NumberText(numero).view());
}

Punto Dibujo::centro() const {
    return {x + ancho / 2, y + alto / 2};
}

std::vector<Dibujo> Fotograma::sprites(Texto nombre) const {
    const std::string_view start = nombre.letras.substr(0, nombre.letras.find('*'));
    return those(dibujos, [&](const Dibujo& drawing) {
        return drawing.forma == Forma::Sprite &&
               (start == nombre.letras ? drawing.nombre == start : drawing.nombre.starts_with(start));
    });
}

Dibujo Fotograma::sprite(Texto nombre) const {
    const std::vector<Dibujo> found = sprites(nombre);
    if (found.empty())
        throw Miss{"ver el sprite «" + std::string(nombre.letras.substr(0, nombre.letras.find('*'))) + "»",
                   "no está en la pantalla", numero};
    return found.front();
}

std::vector<Dibujo> Fotograma::figuras(Forma forma, Color color) const {
    return those(dibujos,
                 [&](const Dibujo& drawing) { return drawing.forma == forma && drawing.color == color; });
}

char32_t Fotograma::celda(int columna, int fila) const {
    const auto found = std::ranges::find_if(
        celdas, [&](const Celda& cell) { return cell.columna == columna && cell.fila == fila; });
    return found == celdas.end() ? U' ' : found->caracter;
}

std::vector<Celda> Fotograma::celdasCon(char32_t caracter) const {
    return those(celdas, [&](const Celda& cell) { return cell.caracter == caracter; });
}

std::string Fotograma::texto() const {
    constexpr int widestRow = 80;
    std::string text;
    for (const Celda* previous = nullptr; const Celda& cell : celdas) {
        const bool continuesRow = previous && previous->fila == cell.fila;
        if (previous && !continuesRow) text += '\n';
        const int gap = cell.columna - (continuesRow ? previous->columna + 1 : 0);
        text.append(static_cast<std::size_t>(std::clamp(gap, 0, widestRow)), ' ');
        utf8::unchecked::append(cell.caracter, std::back_inserter(text));
        previous = &cell;
    }
    for (const Dibujo& drawing : dibujos) {
        if (drawing.forma == Forma::Texto) text += (text.empty() ? "" : "\n") + drawing.nombre;
    }
    return text;
}

bool Fotograma::dice(Texto letras) const {
    return texto().find(letras.letras) != std::string::npos;
}

double Fotograma::numeroTras(Texto rotulo) const {
    const std::string text = texto();
    const std::size_t label = text.find(rotulo.letras);
    std::size_t start =
        label == std::string::npos ? label : text.find_first_of("0123456789", label + rotulo.letras.size());
    if (start == std::string::npos)
        throw Miss{"ver un número después de «" + std::string(rotulo.letras) + "»", "no lo hay", numero};
    if (start > 0 && text[start - 1] == '-') --start;
    double number = 0;
    std::from_chars(text.data() + start, text.data() + text.size(), number, std::chars_format::fixed);
    return number;
}
