// The left pane: a chapter's text or one of its exercises, with tabs to go between them.
#pragma once

#include "ui/lesson/exercise_panel.h"
#include "ui/lesson/lesson_view.h"

#include <QTabBar>

namespace cuaderno {

class LessonPane : public QWidget {
    Q_OBJECT

public:
    LessonPane(const Workbook& workbook, Practice& practice);

    void setTheme(const Theme& theme);
    /// Out of sight, whatever is open.
    void setPutAway(bool isPutAway);
    /// The text gets it, unless the arrows are going through the tabs.
    void takeKeyboard();
    LessonView& view() const { return *m_view; }
    QAction* checkAction() const { return m_panel->checkAction(); }

signals:
    void pageChosen(const QString& slug);

private:
    void showPage();
    void showTabs();
    QString htmlOfChapter(const Chapter& chapter, const Lesson& lesson) const;
    QString htmlOfExercise(const Exercise& exercise, const Lesson& lesson) const;

    const Workbook& m_workbook;
    const Practice& m_practice;
    const Markup m_markup{":/ui/lesson.html"};
    QTabBar* m_tabs = new QTabBar;
    LessonView* m_view;
    ExercisePanel* m_panel;
    /// The exercise whose solution the learner has asked for.
    QString m_revealed;
    bool m_isPutAway = false;
};

} // namespace cuaderno
