#include "ui/code/color_swatches.h"

#include <QColorDialog>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <Qsci/qscilexercpp.h>

namespace cuaderno {

ColorSwatches::ColorSwatches(CodeEditor& editor) : QObject(&editor), m_editor(editor) {
    editor.viewport()->installEventFilter(this);
    connect(&editor, &CodeEditor::painted, this, &ColorSwatches::paint);
}

QList<ColorSwatches::Swatch> ColorSwatches::swatchesInSight() const {
    QList<Swatch> swatches;
    const int height = m_editor.textHeight(0);
    const int first = m_editor.firstVisibleLine();
    for (int line = first;
         line < std::min(m_editor.lines(), first + m_editor.viewport()->height() / height + 1); ++line) {
        QRect area(m_editor.pointOf(m_editor.endOfLine(line)) + QPoint(8, 2), QSize(height - 4, height - 4));
        const auto literals = colorsIn(m_editor.text(line));
        // They stay in sight on a line that is longer than the editor is wide.
        if (const int edge = m_editor.viewport()->width(); area.left() > edge + height)
            area.moveLeft(edge - height * static_cast<int>(literals.size()));
        for (const ColorLiteral& literal : literals) {
            if (m_editor.styleAt(m_editor.positionOf(line, literal.start)) != QsciLexerCPP::Identifier)
                continue;
            swatches += {line, literal, area};
            area.translate(height, 0);
        }
    }
    return swatches;
}

void ColorSwatches::offerAtCaret() {
    m_editor.ensureCursorVisible();
    const auto [line, index] = m_editor.placeOf(m_editor.caret());
    std::optional<Swatch> nearest;
    for (const Swatch& swatch : swatchesInSight()) {
        if (swatch.line == line && (!nearest || swatch.literal.start <= index)) nearest = swatch;
    }
    if (nearest) offerColors(*nearest);
}

bool ColorSwatches::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress || m_editor.isReadOnly()) return false;
    const auto& press = *static_cast<QMouseEvent*>(event);
    for (const Swatch& swatch : swatchesInSight()) {
        if (press.button() != Qt::LeftButton || !swatch.area.contains(press.pos())) continue;
        offerColors(swatch);
        return true;
    }
    return false;
}

void ColorSwatches::paint() {
    QPainter painter(m_editor.viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_editor.palette().color(QPalette::PlaceholderText));
    for (const Swatch& swatch : swatchesInSight()) {
        painter.setBrush(QColor::fromRgb(swatch.literal.color));
        painter.drawRoundedRect(QRectF(swatch.area).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
}

void ColorSwatches::offerColors(const Swatch& swatch) {
    auto* menu = new QMenu(&m_editor);
    menu->setObjectName("colors");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const ColorLiteral& named : namedColors()) {
        QPixmap sample(16, 16);
        sample.fill(QColor::fromRgb(named.color));
        menu->addAction(sample, named.text.section(':', -1), this,
                        [this, swatch, &named] { write(swatch, named.color); })
            ->setIconVisibleInMenu(true);
    }
    menu->addSeparator();
    menu->addAction(tr("Another colour…"), this, [this, swatch] {
        auto* picker = new QColorDialog(QColor::fromRgb(swatch.literal.color), &m_editor);
        picker->setAttribute(Qt::WA_DeleteOnClose);
        connect(picker, &QColorDialog::colorSelected, this,
                [this, swatch](const QColor& color) { write(swatch, color.rgb()); });
        picker->open();
    });
    menu->popup(m_editor.viewport()->mapToGlobal(swatch.area.bottomLeft()));
}

void ColorSwatches::write(const Swatch& swatch, Argb color) {
    const ColorLiteral& literal = swatch.literal;
    // Another editor may have changed the file while the picker was open.
    if (m_editor.text(swatch.line).mid(literal.start, literal.text.size()) != literal.text) return;
    const long start = m_editor.positionOf(swatch.line, literal.start);
    m_editor.replaceRange(start, start + literal.text.toUtf8().size(), codeFor(color));
}

} // namespace cuaderno
