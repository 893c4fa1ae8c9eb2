// QScintilla set up for a beginner's C++, in lines and columns rather than bytes.
#pragma once

#include "course/anchor.h"
#include "protocol/diagnostic.h"
#include "ui/theme.h"

#include <Qsci/qsciscintilla.h>

namespace cuaderno {

class CodeEditor : public QsciScintilla {
    Q_OBJECT

public:
    explicit CodeEditor(const QString& text);

    void setTheme(const Theme& theme);

    /// One step to undo, which leaves the caret and the view where they are if it can.
    void replaceText(const QString& text);
    /// Marks the lines until the next edit, and puts the caret on the first.
    void reveal(LineRange lines);
    void goTo(const SourceLocation& place);
    /// All must be in this editor's file.
    void underline(const std::vector<Diagnostic>& diagnostics);

signals:
    void composingChanged(bool isComposing);

protected:
    void inputMethodEvent(QInputMethodEvent* event) override;
    QByteArray fromMimeData(const QMimeData* source, bool& rectangular) const override;

private:
    long positionOf(const SourceLocation& place) const;
    void fitLineNumbers();
};

} // namespace cuaderno
