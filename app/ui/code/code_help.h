// Completion, signatures, hover and definitions for one editor, all from the compiler.
#pragma once

#include "session/assistant.h"
#include "ui/code/code_editor.h"
#include "workbook/workbook.h"

namespace cuaderno {

class CodeHelp : public QObject {
    Q_OBJECT

public:
    /// It belongs to the editor.
    CodeHelp(CodeEditor& editor, const Document& document, const Workbook& workbook, Assistant& assistant);

    void complete();
    /// The name at the caret or, if there is none, all of juego.h.
    void explain();
    void goToDefinition();
    void format();

signals:
    void explained(const std::vector<cuaderno::Symbol>& symbols);
    void definitionFound(const cuaderno::SourceLocation& place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Question questionAt(Question::Kind kind, long position) const;
    /// The answer is dropped if the text has changed meanwhile.
    void ask(const Question& question, const Assistant::Callback& done);
    void noticeCharacter(int character);
    void offerCompletions(bool wasAskedFor);
    void showSignature();
    void showHover(QPoint point);

    CodeEditor& m_editor;
    const Document& m_document;
    const Workbook& m_workbook;
    Assistant& m_assistant;
    int m_edits = 0;
};

} // namespace cuaderno
