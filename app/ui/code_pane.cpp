#include "ui/code_pane.h"

#include <QScopedValueRollback>

namespace cuaderno {

using Tone = GameNotice::Tone;

CodePane::CodePane(Workbook& workbook)
    : QSplitter(Qt::Vertical), m_workbook(workbook), m_restore(tr("Restore")), m_undo(tr("Undo")),
      m_console(new ConsoleView(workbook.playback().session())) {
    m_restore.setObjectName("restore");
    m_restore.setToolTip(tr("Brings back the original program. Yours is kept in a backup."));
    connect(&m_restore, &QAction::triggered, this,
            [this] { replaceText(m_workbook.document()->original(), tr("The original program is back.")); });
    connect(&m_undo, &QAction::triggered, this, [this] { editor().undo(); });

    auto* fileBar = new QFrame;
    fileBar->setObjectName("fileBar");
    m_fileName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    lineUp(fileBar, QBoxLayout::LeftToRight, {m_fileName, buttonFor(&m_restore)}, {14, 3, 6, 3})
        ->setStretch(0, 1);
    auto* top = new QWidget;
    lineUp(top, QBoxLayout::TopToBottom, {fileBar, m_fileProblem, m_announcement, m_editors})
        ->setStretch(3, 1);
    m_tabs->addTab(m_problems, {});
    m_tabs->addTab(m_console, tr("Console"));
    addWidget(top);
    addWidget(m_tabs);
    setObjectName("codeSplitter");
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    setSizes({500, 140});

    m_typing.setSingleShot(true);
    m_typing.setInterval(std::chrono::milliseconds(600));
    connect(&m_typing, &QTimer::timeout, this, &CodePane::showProblems);
    connect(&workbook, &Workbook::opened, this, &CodePane::showDocument);
    connect(&workbook, &Workbook::changed, this, &CodePane::showFileState);
    connect(&workbook.playback(), &Playback::changed, this, &CodePane::showProblems);
    connect(m_problems, &ProblemList::chosen, this,
            [this](const Diagnostic& problem) { editor().goTo(problem.location); });
    connect(m_console, &ConsoleView::spoke, this, [this] {
        if (!isFault(m_workbook.playback().session().latest().status)) m_tabs->setCurrentWidget(m_console);
    });
    showDocument();
    showFileState();
}

void CodePane::setTheme(const Theme& theme) {
    m_theme = theme;
    for (CodeEditor* editor : std::as_const(m_editorOf)) editor->setTheme(theme);
    m_problems->setTheme(theme);
    m_console->setFont(theme.codeFont());
}

CodeEditor& CodePane::editor() const {
    return *static_cast<CodeEditor*>(m_editors->currentWidget());
}

void CodePane::reveal(const Anchor& anchor) {
    const Document& document = *m_workbook.document();
    m_announcement->hide();
    if (const auto lines = followAnchor(anchor, document.original(), document.text()))
        editor().reveal(*lines);
    else
        announce(Tone::News, tr("That line is no longer in your program."), &m_restore);
}

void CodePane::replaceText(const QString& text, const QString& announcement) {
    if (text == m_workbook.document()->text())
        return announce(Tone::News, tr("That is already your program: nothing has changed."));
    if (const auto replaced = m_workbook.document()->replace(text))
        announce(Tone::News, announcement, &m_undo);
    else
        announce(Tone::Trouble, tr("Nothing has changed, because your version could not be backed up. %1")
                                    .arg(replaced.error().text()));
}

void CodePane::announce(Tone tone, const QString& text, QAction* offer) {
    m_announcement->present(tone, text, offer);
    m_announcement->show();
}

void CodePane::showDocument() {
    Document& document = *m_workbook.document();
    CodeEditor*& shown = m_editorOf[&document];
    if (!shown) shown = makeEditor(document);
    m_editors->setCurrentWidget(shown);
    setFocusProxy(shown);
    m_fileName->setText(QFileInfo(document.path()).fileName());
    m_announcement->hide();
    m_typing.stop();
    shown->underline({});
    m_problems->present({}, {});
    m_tabs->setTabText(0, tr("Problems (%1)").arg(0));
    showProblems();
}

CodeEditor* CodePane::makeEditor(Document& document) {
    auto* editor = new CodeEditor(document.text());
    editor->setTheme(m_theme);
    m_editors->addWidget(editor);
    connect(&document, &Document::replaced, editor, [this, editor, &document] {
        // The editor reports a removal and then an insertion, and what lies between is no version of the
        // text.
        const QScopedValueRollback replacing(m_isReplacing, true);
        m_announcement->hide();
        editor->replaceText(document.text());
    });
    connect(editor, &CodeEditor::textChanged, this, [this, editor] {
        if (m_isReplacing) return;
        m_announcement->hide();
        m_typing.start();
        m_workbook.edit(editor->text());
    });
    connect(editor, &CodeEditor::composingChanged, &m_workbook, &Workbook::setComposing);
    return editor;
}

void CodePane::showFileState() {
    const auto problem = m_workbook.fileProblem();
    if (problem)
        m_fileProblem->present(Tone::Trouble,
                               m_workbook.isAllSaved()
                                   ? problem->text()
                                   : tr("Your changes are not saved. %1").arg(problem->text()));
    m_fileProblem->setVisible(problem.has_value());
}

void CodePane::showProblems() {
    const Session& session = m_workbook.playback().session();
    const std::vector<Diagnostic>& diagnostics = session.latest().diagnostics;
    if (session.isBuilding() || session.isReplaying() || (m_typing.isActive() && !diagnostics.empty()))
        return;
    if (diagnostics == m_problems->diagnostics()) return;

    const std::string file = m_fileName->text().toStdString();
    std::vector<Diagnostic> inEditor;
    std::ranges::copy_if(diagnostics, std::back_inserter(inEditor), [&](const Diagnostic& diagnostic) {
        return diagnostic.location.file == file && diagnostic.location.line > 0;
    });
    editor().underline(inEditor);
    m_problems->present(diagnostics, file);
    m_tabs->setTabText(0, tr("Problems (%1)").arg(diagnostics.size()));
    if (isFault(session.latest().status)) m_tabs->setCurrentWidget(m_problems);
}

} // namespace cuaderno
