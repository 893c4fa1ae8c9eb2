// The workbook's window: it joins the panes, and remembers how the learner left them.
#pragma once

#include "ui/code/code_pane.h"
#include "ui/game/game_pane.h"
#include "ui/shell/file_menu.h"
#include "ui/shell/glossary_view.h"
#include "ui/shell/header_bar.h"
#include "ui/shell/lesson_view.h"

#include <QMainWindow>
#include <QSettings>

namespace cuaderno {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Something must be open in the workbook.
    explicit MainWindow(Workbook& workbook);
    ~MainWindow() override;

    /// The chapter that was open last time, or the first.
    static const Chapter& lastChapterOf(const Course& course);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeGameMenu();
    void makeViewMenu();
    void makeCourseMenu();
    void showPassage(const Passage& passage);
    void restoreLayout();
    void saveLayout();
    void applyTheme(const Theme& theme);
    void zoomBy(int steps);
    void openChapter(const Chapter& chapter);
    void showWhatIsOpen();
    void focusNextPane();
    void askBeforeLosingWork();

    Workbook& m_workbook;
    QSettings m_settings;
    Theme m_theme;
    bool m_mayLoseWork = false;
    int m_wheelRemainder = 0;

    HeaderBar* m_header;
    LessonView* m_lesson;
    CodePane* m_code;
    GamePane* m_game;
    QSplitter* m_panes = new QSplitter;
    FileMenu* m_fileMenu;
    GlossaryView* m_glossary;
};

} // namespace cuaderno
