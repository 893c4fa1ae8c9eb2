// The cell screen of juego.h.
#include "runtime/core/host.h"
#include "runtime/core/sheet.h"
#include "runtime/core/stage.h"
#include "runtime/core/text.h"

using namespace cuaderno;
using namespace cuaderno::runtime;

namespace {

/// The cell at a position, and those to its right.
std::span<Cell> restOfRow(int column, int row) {
    CellScreen& screen = stage.screen.text;
    if (screen.columns == 0)
        host::fail(Status::Crashed, {Severity::Error, "no-cells", "the cell screen is off"});
    if (column < 0 || column >= screen.columns || row < 0 || row >= screen.rows())
        host::fail(Status::Crashed,
                   {Severity::Error,
                    "cell-out-of-range",
                    "cell outside the screen",
                    {std::to_string(column), std::to_string(row), std::to_string(screen.columns - 1),
                     std::to_string(screen.rows() - 1)}});
    const int index = row * screen.columns + column;
    return std::span(screen.cells)
        .subspan(static_cast<std::size_t>(index), static_cast<std::size_t>(screen.columns - column));
}

void write(std::span<Cell> row, const auto& characters, Color color, const void* site) {
    for (std::size_t index = 0; index < std::min(row.size(), characters.size()); ++index)
        row[index] = {static_cast<char32_t>(characters[index]), argbOf(color), site};
}

} // namespace

void usarCeldas(int columnas) {
    if (columnas != 40 && columnas != 80)
        host::fail(
            Status::Crashed,
            {Severity::Error, "cell-columns", "unsupported number of columns", {std::to_string(columnas)}});
    usarPantalla(columnas * 8, columnas * 5);
    stage.screen.text = {columnas,
                         std::vector<Cell>(static_cast<std::size_t>(columnas) * CellScreen::usualRows)};
}

void ponerCelda(int columna, int fila, char32_t caracter, Color color) {
    restOfRow(columna, fila).front() = {caracter, argbOf(color), CALL_SITE};
}

char32_t leerCelda(int columna, int fila) {
    return restOfRow(columna, fila).front().character;
}

void escribirTexto(int columna, int fila, Texto texto, Color color) {
    // Most texts need no decoding, and a replay writes them again in every frame.
    if (std::ranges::all_of(texto.letras, [](unsigned char byte) { return byte < 128; }))
        write(restOfRow(columna, fila), texto.letras, color, CALL_SITE);
    else
        write(restOfRow(columna, fila), charactersOf(texto.letras), color, CALL_SITE);
}

void escribirNumero(int columna, int fila, int numero, int ancho, Color color) {
    const std::span<Cell> row = restOfRow(columna, fila);
    std::string digits = std::to_string(numero);
    const int padding = std::min(ancho, stage.screen.text.columns) - static_cast<int>(digits.size());
    if (padding > 0) digits.insert(0, static_cast<std::size_t>(padding), ' ');
    write(row, digits, color, CALL_SITE);
}

void borrarCeldas() {
    std::ranges::fill(stage.screen.text.cells, Cell{});
}

void definirCaracter(char32_t caracter,
                     const int filas[8]) { // NOLINT(modernize-avoid-c-arrays): as in juego.h
    std::vector<CustomGlyph>& glyphs = stage.screen.glyphs;
    std::erase_if(glyphs, [&](const CustomGlyph& glyph) { return glyph.character == caracter; });
    if (glyphs.size() == limits::customCharacters)
        host::fail(Status::Limit, {Severity::Error,
                                   "character-limit",
                                   "too many custom characters",
                                   {std::to_string(limits::customCharacters)}});
    CustomGlyph& glyph = glyphs.emplace_back(CustomGlyph{caracter, {}});
    std::ranges::transform(std::span(filas, glyph.rows.size()), glyph.rows.begin(),
                           [](int row) { return static_cast<std::uint8_t>(row); });
}
