// An editor for each document, so that each keeps its undo history, with one of them in front.
#pragma once

#include "ui/code/code_help.h"

#include <QStackedWidget>

namespace cuaderno {

class EditorStack : public QStackedWidget {
    Q_OBJECT

public:
    explicit EditorStack(Workbook& workbook) : m_workbook(workbook) {}

    void setTheme(const Theme& theme);
    void bringForward(Document& document);
    CodeEditor& editorOf(Document& document);

    Document& document() const { return *m_document; }
    CodeEditor& editor() const { return *static_cast<CodeEditor*>(currentWidget()); }
    CodeHelp& help() const { return *editor().findChild<CodeHelp*>(); }

signals:
    /// In any of them, and by any means.
    void edited();
    void explained(const std::vector<cuaderno::Symbol>& symbols);
    void definitionFound(const cuaderno::SourceLocation& place);

private:
    CodeEditor* makeEditor(Document& document);
    void forgetOldUndo();

    Workbook& m_workbook;
    Assistant m_assistant;
    Theme m_theme;
    QHash<Document*, CodeEditor*> m_editors;
    QList<CodeEditor*> m_lastShownFirst;
    Document* m_document = nullptr;
    int m_typedLine = 0;
};

} // namespace cuaderno
