#include "ui/shell/main_window.h"

#include "ui/shell/edit_menu.h"
#include "ui/shell/other_course_menu.h"
#include "ui/shell/shortcut_list.h"
#include "ui/shell/status_line.h"
#include "ui/shell/window_layout.h"
#include "workspace/learners.h"
#include "workspace/own_games.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QWindow>

namespace cuaderno {

MainWindow::MainWindow(Workbook& workbook)
    : m_workbook(workbook), m_practice(workbook), m_preview(workbook), m_header(new HeaderBar(workbook)),
      m_lesson(new LessonPane(workbook, m_practice)), m_code(new CodePane(workbook)),
      m_game(new GamePane(workbook)), m_fileMenu(new FileMenu(workbook, *m_code, this)),
      m_classMenu(new ClassMenu(workbook, *m_code, *m_fileMenu, this)),
      m_glossary(new GlossaryView(workbook.course(), this)) {
    m_panes->setObjectName("paneSplitter");
    m_panes->setHandleWidth(1);
    m_panes->setChildrenCollapsible(false);
    for (QWidget* pane : QList<QWidget*>{m_lesson, m_code, m_game}) m_panes->addWidget(pane);
    setCentralWidget(new QWidget);
    lineUp(centralWidget(), QBoxLayout::TopToBottom, {m_header, m_panes})->setStretch(1, 1);
    setStatusBar(new StatusLine(workbook));

    applyTheme();
    menuBar()->addMenu(m_fileMenu);
    menuBar()->addMenu(new EditMenu(workbook, *m_code, this));
    makeGameMenu();
    makeViewMenu();
    makeCourseMenu();
    menuBar()->addMenu(m_classMenu);
    restoreLayout(*this, {{m_panes, "390 520 456"}, {m_code, "500 150"}});

    connect(m_header, &HeaderBar::pageChosen, this, &MainWindow::openPage);
    connect(&m_header->searchBox(), &SearchBox::chosen, this, &MainWindow::showPassage);
    connect(m_glossary, &GlossaryView::pageChosen, this, &MainWindow::openPage);
    connect(m_lesson, &LessonPane::pageChosen, this, &MainWindow::openPage);
    connect(&m_lesson->view(), &LessonView::termChosen, m_glossary, &GlossaryView::open);
    connect(&m_practice, &Practice::failureShown, m_game, &GamePane::pointOutFailure);
    connect(&m_preview, &CoursePreview::failed, this,
            [this](const FileProblem& problem) { reportIfFailed(tl::unexpected(problem)); });
    connect(&m_lesson->view(), &LessonView::referenceFollowed, m_code, &CodePane::reveal);
    connect(m_game, &GamePane::inspected, m_code, &CodePane::goTo);
    connect(&m_game->deskCheck(), &DeskCheck::exportRequested, this, [this] {
        m_fileMenu->saveAs(tr("Export to CSV"), tr("desk check") + ".csv", m_game->deskCheck().csv());
    });
    connect(&workbook, &Workbook::opened, this, &MainWindow::showWhatIsOpen);
    connect(&workbook, &Workbook::renamed, this, &MainWindow::showTitle);
    connect(m_viewMenu, &ViewMenu::themeChanged, this, &MainWindow::applyTheme);
    connect(m_viewMenu, &ViewMenu::projectingChanged, this, &MainWindow::arrangeForProjector);
    connect(m_lesson->checkAction(), &QAction::triggered, this, &MainWindow::makeRoomForVerdict);
    if (const Bookmark left = workbook.progress().bookmark();
        workbook.page() && left.page == workbook.page()->slug)
        QTimer::singleShot(
            0, this, [this, left] { m_lesson->view().setPosition(left.position); }); // once it has its width
    showWhatIsOpen();
}

MainWindow::~MainWindow() {
    // The canvas holds the game when it loses the focus, which must not reach panes that are half gone.
    if (QWidget* focused = focusWidget()) focused->clearFocus();
    delete m_lesson; // before the practice that it shows
}

void MainWindow::makeGameMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Game"));
    menu->addActions(m_game->playActions());
    menu->addSeparator();
    menu->addActions(m_game->overlayActions());
    menu->addSeparator();
    QAction* runOnEdit = menu->addAction(tr("Run while I type"));
    runOnEdit->setObjectName("runOnEdit");
    runOnEdit->setCheckable(true);
    runOnEdit->setChecked(m_settings.value("runOnEdit", true).toBool());
    m_workbook.setRunsOnEdit(runOnEdit->isChecked());
    connect(runOnEdit, &QAction::toggled, this, [this](bool isOn) {
        m_settings.setValue("runOnEdit", isOn);
        m_workbook.setRunsOnEdit(isOn);
    });
}

void MainWindow::makeViewMenu() {
    menuBar()->addMenu(m_viewMenu);
    m_viewMenu->addSeparator();
    m_viewMenu->addAction(tr("Next pane"), Qt::Key_F6, this, [this] { focusPane(1); });
    m_viewMenu->addAction(tr("Previous pane"), Qt::SHIFT | Qt::Key_F6, this, [this] { focusPane(-1); });
    m_viewMenu->addAction(tr("Keyboard shortcuts"), Qt::Key_F2, this,
                          [this] { showShortcutList(*menuBar(), m_viewMenu->theme()); });
}

void MainWindow::makeCourseMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Course"));
    menu->addActions(m_header->navigationActions());
    menu->addAction(tr("Back to the page before"), Qt::ALT | Qt::Key_Left, this,
                    [this] { openPage(m_trail.stepBack()); });
    menu->addAction(m_lesson->checkAction());
    menu->addSeparator();
    menu->addAction(tr("Search the course…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, this, [this] {
        m_viewMenu->stopProjecting();
        m_header->searchBox().setFocus();
        m_header->searchBox().selectAll();
    });
    menu->addAction(tr("Glossary"), Qt::CTRL | Qt::Key_G, this, [this] { m_glossary->open(nullptr); })
        ->setEnabled(!m_workbook.course().glossary.isEmpty());
    menu->addSeparator();
    auto* courses = new OtherCourseMenu(m_workbook.course(), this);
    menu->addMenu(courses)->setEnabled(!m_workbook.isReadOnly());
    connect(courses, &OtherCourseMenu::chosen, this, &MainWindow::courseChosen);
}

void MainWindow::showPassage(const Passage& passage) {
    if (!passage.chapter) return m_glossary->open(passage.term);
    openPage(passage.chapter->slug);
    if (passage.kind != Passage::Kind::Code) {
        m_lesson->view().setFocus();
        return m_lesson->view().scrollTo(passage.text);
    }
    QStringList lines = m_workbook.document()->text().split('\n');
    for (QString& line : lines) line = line.simplified();
    if (const auto index = lines.indexOf(passage.text); index >= 0)
        m_code->goTo(
            {m_workbook.nameOf(*m_workbook.document()).toStdString(), static_cast<int>(index) + 1, 1});
    else
        m_code->reveal({{}, passage.text});
}

void MainWindow::arrangeForProjector() {
    const bool isProjecting = m_viewMenu->isProjecting();
    if (isProjecting) m_usualPanes = m_panes->saveState();
    m_lesson->setPutAway(isProjecting);
    for (QWidget* bar : QList<QWidget*>{m_header, statusBar()}) bar->setHidden(isProjecting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, isProjecting));
    if (isProjecting)
        m_panes->setSizes({0, width(), width()});
    else
        m_panes->restoreState(m_usualPanes);
}

void MainWindow::makeRoomForVerdict() {
    if (m_lesson->isVisible()) return;
    m_lesson->setPutAway(false);
    m_panes->setSizes({width(), width(), width()});
}

void MainWindow::applyTheme() {
    const Theme theme = m_viewMenu->theme();
    dress(*this, theme);
    m_header->setTheme(theme);
    m_lesson->setTheme(theme);
    m_glossary->setTheme(theme);
    m_code->setTheme(theme);
    m_game->setTheme(theme);
}

void MainWindow::openPage(const QString& slug) {
    const Page* page = m_workbook.course().page(slug);
    if (page && page != m_workbook.page()) reportIfFailed(m_workbook.openPage(*page));
}

void MainWindow::showTitle() {
    const Page* page = m_workbook.page();
    QStringList title{page ? page->title : nameOfGame(QFileInfo(m_workbook.document()->path()))};
    if (m_workbook.isReadOnly()) {
        title += tr("Hand-in by %1 (read only)").arg(m_workbook.learnerName());
    } else {
        title += m_workbook.learnerName();
        if (!isInUsualPlace(m_workbook.workspace())) title += m_workbook.workspace().folder();
    }
    title.removeAll("");
    setWindowTitle(title.join(" — ") + " — Cuaderno");
}

void MainWindow::showWhatIsOpen() {
    m_trail.arriveAt(m_workbook.page() ? m_workbook.page()->slug : QString());
    showTitle();
    if (m_workbook.page())
        m_lesson->takeKeyboard();
    else
        (m_workbook.isBlank() ? static_cast<QWidget*>(&m_code->editor()) : &m_game->canvas())->setFocus();
    m_workbook.markPlace();
}

void MainWindow::focusPane(int steps) {
    // Each with the widget that takes the focus. As a focus proxy, it would make Tab skip those before it.
    using Pane = std::pair<QWidget*, QWidget*>;
    QList<Pane> panes{{m_header, m_header->findChild<QToolButton*>("index")}, {m_lesson, &m_lesson->view()}};
    for (Banner* banner : m_code->findChildren<Banner*>()) panes += {banner, &banner->button()};
    panes += {{m_code->widget(0), &m_code->editor()},
              {m_code->widget(0), m_code->findChild<ChangesView*>()},
              {m_code->widget(1), m_code->widget(1)},
              {m_game->widget(0), &m_game->canvas()},
              {m_game->widget(1), m_game->widget(1)}};
    panes.removeIf([](const Pane& pane) { return !pane.second->isVisible(); });
    const auto current = std::ranges::find_if(
        panes, [this](const Pane& pane) { return pane.first->isAncestorOf(focusWidget()); });
    const qsizetype next =
        current == panes.end() ? 0 : (current - panes.begin() + steps + panes.size()) % panes.size();
    panes[next].second->setFocus(Qt::ShortcutFocusReason);
}

void MainWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    windowHandle()->installEventFilter(this);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_viewMenu->stopProjecting();
    saveLayout(*this, {m_panes, m_code});
    m_workbook.saveAll();
    m_workbook.markPlace(m_lesson->view().position());
    if (m_workbook.isAllSaved() || m_mayLoseWork) return emit closed();
    event->ignore();
    askBeforeLosingWork();
}

void MainWindow::askBeforeLosingWork() {
    auto* question = new QMessageBox(QMessageBox::Warning, tr("Not saved"),
                                     tr("Your changes could not be saved, and will be lost if you quit."),
                                     QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        question->addButton(tr("Save a copy…"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
        [this] {
            for (const Document* unsaved : m_workbook.unsaved()) {
                const QFileInfo file(unsaved->path());
                m_fileMenu->saveAs(tr("Save a copy…"), file.dir().dirName() + '-' + file.fileName(),
                                   unsaved->bytes());
            }
        },
        Qt::QueuedConnection);
    connect(
        question->addButton(tr("Quit without saving"), QMessageBox::DestructiveRole), &QPushButton::clicked,
        this,
        [this] {
            m_mayLoseWork = true;
            close();
        },
        Qt::QueuedConnection);
    question->open();
}

/// Only the window system knows when the window is minimised, or on another desktop.
bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Expose || event->type() == QEvent::Hide)
        m_workbook.playback().setInSight(event->type() == QEvent::Expose && windowHandle()->isExposed());
    return false;
}

} // namespace cuaderno
