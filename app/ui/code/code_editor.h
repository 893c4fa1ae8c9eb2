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

    /// Its places are those of the present text. One step to undo.
    void applyFix(const std::vector<Replacement>& fix);
    void toggleComments();

    /// Roughly.
    qsizetype undoBytes() const { return m_undoBytes; }
    void forgetUndo();

    // Scintilla's positions count bytes. Lines count from 0, and an index is into a line's QString.
    long caret() const { return SendScintilla(SCI_GETCURRENTPOS); }
    void moveCaret(long position) { SendScintilla(SCI_SETEMPTYSELECTION, position); }
    long positionOf(int line, qsizetype index) const;
    std::pair<int, qsizetype> placeOf(long position) const;
    long startOfWord(long position) const { return SendScintilla(SCI_WORDSTARTPOSITION, position, 1); }
    long endOfLine(int line) const { return SendScintilla(SCI_GETLINEENDPOSITION, line); }
    /// Negative where there is no character.
    long characterAt(QPoint point) const {
        return SendScintilla(SCI_CHARPOSITIONFROMPOINTCLOSE, point.x(), point.y());
    }
    QPoint pointOf(long position) const;
    /// One of QsciLexerCPP's.
    int styleAt(long position) const;
    /// The text is reported as changed once, when it is whole again.
    void replaceRange(long start, long end, const QString& text);
    void markDraggable(long start, long length);

signals:
    /// Unlike textChanged, never for half of a replacement.
    void edited();
    void painted();
    void composingChanged(bool isComposing);

protected:
    void focusInEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool isNext) override;
    void paintEvent(QPaintEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    QByteArray fromMimeData(const QMimeData* source, bool& rectangular) const override;

private:
    long positionOf(const SourceLocation& place) const;
    void indentAfter(int character);
    void fitLineNumbers();

    bool m_isReplacing = false;
    /// Tab has brought the keyboard here, and goes on rather than indents until the caret moves.
    bool m_isPassedThrough = false;
    qsizetype m_undoBytes = 0;
};

} // namespace cuaderno
