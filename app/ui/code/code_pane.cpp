#include "ui/code/code_pane.h"

#include "ui/code/encoding_dialog.h"
#include "ui/code/history_dialog.h"

#include <QDesktopServices>

namespace cuaderno {

using Tone = GameNotice::Tone;

CodePane::CodePane(Workbook& workbook)
    : QSplitter(Qt::Vertical), m_workbook(workbook), m_editors(new EditorStack(workbook)),
      m_changes(new ChangesView(workbook)), m_console(new ConsoleView(workbook.playback().session())) {
    m_restore.setObjectName("restore");
    m_restore.setToolTip(tr("Brings back the original program. Yours is kept in a backup."));
    connect(&m_restore, &QAction::triggered, this,
            [this] { restore(document().originalBytes(), tr("The original program is back.")); });
    m_chooseEncoding.setObjectName("chooseEncoding");
    connect(&m_chooseEncoding, &QAction::triggered, this, &CodePane::askForEncoding);
    m_convert.setObjectName("convert");
    m_convert.setToolTip(tr("Accents will take two bytes or more, so texts may change their length."));
    connect(&m_convert, &QAction::triggered, this, &CodePane::convertToUtf8);
    connect(&m_undo, &QAction::triggered, this, [this] { editor().undo(); });
    connect(&m_openPage, &QAction::triggered, this,
            [this] { QDesktopServices::openUrl(m_openPage.data().toUrl()); });
    m_restore.setEnabled(!workbook.isReadOnly());
    layOut();

    connect(&workbook, &Workbook::progressed, this, &CodePane::showNews);
    connect(&workbook, &Workbook::newsCame, this, &CodePane::showNews);
    connect(&workbook, &Workbook::courseChanged, m_announcement, &QWidget::hide);
    connect(&workbook, &Workbook::opened, this, &CodePane::showProgram);
    connect(&workbook, &Workbook::documentsChanged, this, &CodePane::listFiles);
    connect(&workbook, &Workbook::changed, this, &CodePane::showFileState);
    connect(&workbook, &Workbook::changed, this, &CodePane::showProblems);
    connect(&workbook.playback(), &Playback::changed, this, &CodePane::showProblems);
    connect(m_files, &QTabBar::currentChanged, this, &CodePane::showTab);
    connect(m_editors, &EditorStack::edited, m_announcement, &QWidget::hide);
    connect(m_editors, &EditorStack::definitionFound, this, &CodePane::goTo);
    connect(m_editors, &EditorStack::explained, this, [this](const std::vector<Symbol>& symbols) {
        m_help->showHtml(htmlOf(symbols));
        m_tabs->setCurrentWidget(m_help);
    });
    connect(m_problems, &ProblemList::listChanged, this, &CodePane::underlineProblems);
    connect(m_problems, &ProblemList::placeChosen, this, &CodePane::goTo);
    connect(m_problems, &ProblemList::fixChosen, this, &CodePane::applyFix);
    connect(m_console, &ConsoleView::spoke, this, [this] {
        // A classic program's text is already on the canvas.
        const Playback& playback = m_workbook.playback();
        if (!playback.isClassic() && !isFault(playback.session().latest().status))
            m_tabs->setCurrentWidget(m_console);
    });
    showProgram();
    showFileState();
    setTabOrder(m_changes, &editor()); // made last, it would come after the messages
}

void CodePane::layOut() {
    auto* fileBar = new QFrame;
    fileBar->setObjectName("fileBar");
    m_files->setObjectName("files");
    m_files->setAccessibleName(tr("Files"));
    m_files->setDrawBase(false);
    m_files->setExpanding(false);
    m_files->setElideMode(Qt::ElideRight);
    m_files->setFocusPolicy(Qt::TabFocus);
    lineUp(fileBar, QBoxLayout::LeftToRight, {m_files, buttonFor(&m_restore)}, {2, 0, 6, 0})
        ->setStretch(0, 1);
    m_announcement->addCloseButton();
    auto* top = new QWidget;
    QBoxLayout* column = lineUp(top, QBoxLayout::TopToBottom,
                                {fileBar, m_fileProblem, m_notUnicode, m_announcement, m_findBar});
    column->addWidget(m_editors, 1);
    column->addWidget(m_changes, 1);
    m_tabs->addTab(m_problems, {});
    m_tabs->addTab(m_console, tr("Console"));
    m_tabs->addTab(m_help, tr("Help"));
    m_tabs->tabBar()->setAccessibleName(tr("Messages"));
    addWidget(top);
    addWidget(m_tabs);
    setObjectName("codeSplitter");
    setHandleWidth(1);
    setChildrenCollapsible(false);
}

void CodePane::setTheme(const Theme& theme) {
    m_theme = theme;
    m_editors->setTheme(theme);
    m_findBar->setTheme(theme);
    for (StyledText* text : QList<StyledText*>{m_changes, m_problems, m_help}) text->setTheme(theme);
    m_console->setFont(theme.codeFont());
}

void CodePane::showFile(Document& document) {
    m_files->setCurrentIndex(static_cast<int>(m_workbook.documents().indexOf(&document)));
}

void CodePane::reveal(const Anchor& anchor) {
    showFile(*m_workbook.document());
    m_announcement->hide();
    if (const auto lines = followAnchor(anchor, document().original(), document().text()))
        editor().reveal(*lines);
    else
        announce(Tone::News, tr("That line is no longer in your program."), &m_restore);
}

void CodePane::goTo(const SourceLocation& place) {
    Document* file = documentNamed(place.file);
    if (!file) return;
    showFile(*file);
    editor().goTo(place);
}

void CodePane::showHistory() {
    auto* dialog = new HistoryDialog(document(), m_theme, this);
    connect(dialog, &HistoryDialog::chosen, this,
            [this](const QByteArray& version) { restore(version, tr("That version is now your program.")); });
    dialog->open();
}

void CodePane::restore(const QByteArray& version, const QString& announcement) {
    if (document().isSameAs(version))
        return announce(Tone::News, tr("That is already your program: nothing has changed."));
    if (const auto replaced = document().restore(version)) {
        if (m_workbook.runsOnEdit())
            m_workbook.rebuildIfNeeded(); // two sketches may differ only in their bytes
        announce(Tone::News, announcement, editor().isUndoAvailable() ? &m_undo : nullptr);
    } else {
        announce(Tone::Trouble, tr("Nothing has changed, because your version could not be backed up. %1")
                                    .arg(replaced.error().text()));
    }
}

void CodePane::askForEncoding() {
    auto* dialog = new EncodingDialog(document(), m_theme, this);
    connect(dialog, &EncodingDialog::chosen, &document(), &Document::chooseEncoding);
    dialog->open();
}

void CodePane::convertToUtf8() {
    const auto converted = document().convertToUtf8();
    m_workbook.rebuildIfNeeded();
    reportIfFailed(converted.map([this] {
        announce(Tone::News,
                 tr("The file is now UTF-8. Its last version in the old encoding is in its history."));
    }));
}

void CodePane::announce(Tone tone, const QString& text, QAction* offer) {
    m_announcement->present(tone, text, offer);
    m_announcement->show();
}

void CodePane::offerPage(const QString& text, const QString& path) {
    m_openPage.setData(QUrl::fromLocalFile(path));
    announce(Tone::News, text, &m_openPage);
}

void CodePane::reportIfFailed(const Result<void>& outcome) {
    if (!outcome) announce(Tone::Trouble, outcome.error().text());
}

void CodePane::showNews() {
    if (const QStringList news = m_workbook.takeNews(); !news.isEmpty())
        announce(Tone::News, news.join('\n'));
}

void CodePane::showProgram() {
    m_announcement->hide();
    m_editors->bringForward(*m_workbook.document());
    listFiles();
    m_problems->present({}, {});
    showProblems();
    showNews();
}

void CodePane::listFiles() {
    const QSignalBlocker quiet(m_files);
    while (m_files->count() > 0) m_files->removeTab(0);
    for (const Document* file : m_workbook.documents()) m_files->addTab(menuText(m_workbook.nameOf(*file)));
    m_files->addTab(m_workbook.chapter() && !m_workbook.exercise() ? tr("The chapter's changes")
                                                                   : tr("Your changes"));
    m_files->setCurrentIndex(std::max(0, static_cast<int>(m_workbook.documents().indexOf(&document()))));
    showTab(m_files->currentIndex());
}

void CodePane::showTab(int index) {
    Document* file = m_workbook.documents().value(index);
    if (file != &document() || !file) m_findBar->hide();
    if (file && file != &document()) m_editors->bringForward(*file);
    m_editors->setVisible(file != nullptr);
    m_changes->setVisible(file == nullptr);
    showFileState();
}

Document* CodePane::documentNamed(const std::string& file) const {
    for (Document* open : m_workbook.documents()) {
        if (m_workbook.nameOf(*open).toStdString() == file) return open;
    }
    return nullptr;
}

void CodePane::showFileState() {
    const auto lacking = document().lackingCharacter();
    const auto problem = lacking ? lacking : m_workbook.fileProblem();
    if (problem)
        m_fileProblem->present(Tone::Trouble,
                               m_workbook.isAllSaved()
                                   ? problem->text()
                                   : tr("Your changes are not saved. %1").arg(problem->text()),
                               lacking ? &m_convert : nullptr);
    m_fileProblem->setVisible(problem.has_value());

    m_chooseEncoding.setEnabled(document().encoding() != Encoding::Utf8 && document().isSaved());
    if (!document().encoding())
        m_notUnicode->present(
            Tone::News,
            tr("This file is not Unicode. It plays as it is; to read its accents and to edit "
               "it, choose its encoding."),
            &m_chooseEncoding);
    m_notUnicode->setVisible(!document().encoding());
}

void CodePane::showProblems() {
    const Session& session = m_workbook.playback().session();
    const std::vector<Diagnostic> none;
    // While the text cannot be built, the last build's problems are those of another text.
    const bool areVoid = m_workbook.lacksAbsentFile() || m_workbook.isBlank() || m_workbook.programProblem();
    const auto& diagnostics = areVoid ? none : session.latest().diagnostics;
    const bool isComing = session.isBuilding() || session.isReplaying() ||
                          (m_workbook.hasEditsToRun() && m_workbook.runsOnEdit());
    if (isComing || (m_workbook.pacer().isTyping() && !diagnostics.empty()) ||
        diagnostics == m_problems->diagnostics())
        return;
    m_problems->present(diagnostics, m_workbook.nameOf(*m_workbook.document()).toStdString());
    if (isFault(session.latest().status)) m_tabs->setCurrentWidget(m_problems);
}

void CodePane::underlineProblems() {
    const std::vector<Diagnostic> listed = m_problems->listed();
    m_tabs->setTabText(0, tr("Problems (%1)").arg(listed.size()));
    for (Document* file : m_workbook.documents()) {
        std::vector<Diagnostic> here;
        std::ranges::copy_if(listed, std::back_inserter(here), [&](const Diagnostic& diagnostic) {
            return diagnostic.location.line > 0 && documentNamed(diagnostic.location.file) == file;
        });
        m_editors->editorOf(*file).underline(here);
    }
}

void CodePane::applyFix(const std::vector<Replacement>& fix) {
    const Session& session = m_workbook.playback().session();
    const bool isCurrent = !m_workbook.hasEditsToRun() && !m_workbook.programProblem() &&
                           !session.isBuilding() && m_problems->diagnostics() == session.latest().diagnostics;
    if (!isCurrent)
        return announce(Tone::News,
                        tr("The code has changed since then. Run it again to get a fix that fits."));
    goTo(fix.front().begin);
    if (!document().encoding()) return askForEncoding();
    editor().applyFix(fix);
    m_workbook.pacer().finishTyping();
}

} // namespace cuaderno
