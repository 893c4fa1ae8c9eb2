// Under an exercise's statement: the verdict on the learner's code, and the buttons to check it and get help.
#pragma once

#include "ui/styled_text.h"
#include "workbook/practice.h"

#include <QAction>
#include <QBoxLayout>

namespace cuaderno {

class ExercisePanel : public QFrame {
    Q_OBJECT

public:
    ExercisePanel(const Workbook& workbook, Practice& practice);

    void setTheme(const Theme& theme);
    QAction* checkAction() { return &m_check; }

signals:
    void hintShown();
    void solutionWanted();
    void pageChosen(const QString& slug);

private:
    void refresh();
    void fitVerdict();
    QString htmlOf(const Verdict& verdict) const;
    void follow(const QUrl& url);

    const Workbook& m_workbook;
    Practice& m_practice;
    QAction m_check{this};
    QAction m_hint{this};
    QAction m_solution{this};
    StyledText* m_verdict;
    QWidget* m_solutionButton = nullptr;
    QBoxLayout* m_buttons = nullptr;
    bool m_wasOutdated = false;
};

} // namespace cuaderno
