// The middle pane: the open document's editor, with its problems and console below.
#pragma once

#include "ui/code_editor.h"
#include "ui/console_view.h"
#include "ui/controls.h"
#include "ui/problem_list.h"
#include "workbook/workbook.h"

#include <QAction>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace cuaderno {

class CodePane : public QSplitter {
    Q_OBJECT

public:
    explicit CodePane(Workbook& workbook);

    void setTheme(const Theme& theme);
    /// Each document keeps its own, with its undo history.
    CodeEditor& editor() const;
    QAction* restoreAction() { return &m_restore; }

    void reveal(const Anchor& anchor);
    /// Replaces the whole text, and offers to undo that.
    void replaceText(const QString& text, const QString& announcement);
    /// Shown until the next edit.
    void announce(GameNotice::Tone tone, const QString& text, QAction* offer = nullptr);

private:
    void showDocument();
    CodeEditor* makeEditor(Document& document);
    void showFileState();
    void showProblems();

    Workbook& m_workbook;
    Theme m_theme;
    QHash<Document*, CodeEditor*> m_editorOf;
    QAction m_restore;
    QAction m_undo;
    /// Runs while keys are still coming: a half-typed line is no mistake.
    QTimer m_typing;
    bool m_isReplacing = false;

    QLabel* m_fileName = plainLabel({}, "title");
    Banner* m_fileProblem = new Banner;
    Banner* m_announcement = new Banner;
    QStackedWidget* m_editors = new QStackedWidget;
    QTabWidget* m_tabs = new QTabWidget;
    ProblemList* m_problems = new ProblemList;
    ConsoleView* m_console;
};

} // namespace cuaderno
