// A swatch at the end of each line for every colour in it. A click on one offers the others.
#pragma once

#include "editing/color_literal.h"
#include "ui/code/code_editor.h"

namespace cuaderno {

class ColorSwatches : public QObject {
    Q_OBJECT

public:
    struct Swatch {
        int line;
        ColorLiteral literal;
        /// In the editor's viewport.
        QRect area;
    };

    /// It belongs to the editor.
    explicit ColorSwatches(CodeEditor& editor);

    QList<Swatch> swatchesInSight() const;
    /// For the last colour that starts before the caret in its line, or else the line's first.
    void offerAtCaret();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paint();
    void offerColors(const Swatch& swatch);
    void write(const Swatch& swatch, Argb color);

    CodeEditor& m_editor;
};

} // namespace cuaderno
