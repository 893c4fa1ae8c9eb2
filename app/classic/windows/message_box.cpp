// MessageBox, as a panel over the text screen that is answered with Enter or Escape.
#include "classic/include/borland.h"
// The others depend on that one.
#include "classic/console/console.h"
#include "classic/console/console_input.h"
#include "classic/include/windows.h"

#include <ranges>

using namespace cuaderno::classic;

namespace {

struct Buttons {
    const char* legend;
    int ofEnter;
    int ofEscape;
};

Buttons buttonsOf(UINT kind) {
    switch (kind & 15U) {
    case MB_OKCANCEL: return {"Intro: Aceptar   Esc: Cancelar", IDOK, IDCANCEL};
    case MB_YESNO:
    case MB_YESNOCANCEL: return {"Intro: Sí   Esc: No", IDYES, IDNO};
    case MB_RETRYCANCEL: return {"Intro: Reintentar   Esc: Cancelar", IDRETRY, IDCANCEL};
    default: return {"Intro: Aceptar", IDOK, IDOK};
    }
}

/// Across the middle of the screen.
void drawPanel(std::string_view text) {
    constexpr console::Attribute whiteOnBlue = 0x1F;
    const console::Place last = console::extent().last;
    int rows = 0;
    for (const auto line : std::views::split(text, '\n'))
        rows += 1 + static_cast<int>(line.size()) / (last.column - 1);
    rows = std::min(rows, last.row - 1);
    const int top = (last.row + 1 - rows) / 2;
    for (int row = top - 1; row <= top + rows; ++row) {
        for (int column = 0; column <= last.column; ++column) console::put({column, row}, {' ', whiteOnBlue});
    }
    console::setWindow({{1, top}, {last.column - 1, top + rows - 1}});
    console::setAttribute(whiteOnBlue);
    console::write(text, console::CodePage::Windows);
}

} // namespace

int MessageBox(HWND /*owner*/, LPCSTR text, LPCSTR title, UINT kind) {
    const Buttons buttons = buttonsOf(kind);
    char32_t answer = 0;
    console::borrow([&] {
        drawPanel(std::string(title ? title : "") + "\n\n" + (text ? text : "") + "\n\n" + buttons.legend);
        console::dropKeys();
        while (answer != '\r' && answer != 27) answer = console::awaitStroke().character;
    });
    return answer == '\r' ? buttons.ofEnter : buttons.ofEscape;
}
