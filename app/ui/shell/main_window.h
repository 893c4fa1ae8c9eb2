// The workbook's window: it joins the panes and the menus.
#pragma once

#include "ui/code/code_pane.h"
#include "ui/game/game_pane.h"
#include "ui/lesson/glossary_view.h"
#include "ui/lesson/lesson_pane.h"
#include "ui/shell/class_menu.h"
#include "ui/shell/header_bar.h"
#include "ui/shell/view_menu.h"
#include "workbook/course_preview.h"
#include "workbook/page_trail.h"

#include <QMainWindow>
#include <QSettings>

namespace cuaderno {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Something must be open in the workbook.
    explicit MainWindow(Workbook& workbook);
    ~MainWindow() override;

    ClassMenu& classMenu() const { return *m_classMenu; }
    Practice& practice() { return m_practice; }
    void reportIfFailed(const Result<void>& outcome) { m_code->reportIfFailed(outcome); }

signals:
    void closed();
    void courseChosen(const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeGameMenu();
    void makeViewMenu();
    void makeCourseMenu();
    void showPassage(const Passage& passage);
    void arrangeForProjector();
    void makeRoomForVerdict();
    void applyTheme();
    void openPage(const QString& slug);
    void showTitle();
    void showWhatIsOpen();
    void focusPane(int steps);
    void askBeforeLosingWork();

    Workbook& m_workbook;
    Practice m_practice;
    CoursePreview m_preview;
    QSettings m_settings;
    QByteArray m_usualPanes;
    PageTrail m_trail;
    bool m_mayLoseWork = false;

    /// Before the panes, so that they are born with its font.
    ViewMenu* m_viewMenu = new ViewMenu(this);
    HeaderBar* m_header;
    LessonPane* m_lesson;
    CodePane* m_code;
    GamePane* m_game;
    QSplitter* m_panes = new QSplitter;
    FileMenu* m_fileMenu;
    ClassMenu* m_classMenu;
    GlossaryView* m_glossary;
};

} // namespace cuaderno
