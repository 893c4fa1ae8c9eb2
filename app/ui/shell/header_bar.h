// The strip at the top: the index, where the learner is, and the way to the other chapters.
#pragma once

#include "ui/controls.h"
#include "ui/shell/search_box.h"
#include "ui/theme.h"
#include "workbook/workbook.h"

#include <QAction>
#include <QActionGroup>
#include <QMenu>

namespace cuaderno {

class HeaderBar : public QFrame {
    Q_OBJECT

public:
    explicit HeaderBar(const Workbook& workbook);

    void setTheme(const Theme& theme);
    QList<QAction*> navigationActions() { return {&m_showIndex, &m_previous, &m_next}; }

    SearchBox& searchBox() const { return *m_search; }

signals:
    void pageChosen(const QString& slug);

private:
    void fillIndex();
    void refresh();
    QString entryFor(const Chapter& chapter) const;
    qsizetype countIn(const Chapter& chapter, Tick tick) const;
    const Chapter* neighbour(int steps) const;

    const Workbook& m_workbook;
    QAction m_showIndex;
    QAction m_previous;
    QAction m_next;
    SearchBox* m_search;
    QMenu* m_index = new QMenu(this);
    /// So that the open one has a dot, and the others no box that seems to await a tick.
    QActionGroup m_chapters{this};
    QHash<const Chapter*, std::pair<QAction*, QToolButton*>> m_entries;
    QWidget* m_dots = new QWidget;
    QLabel* m_part = plainLabel({}, "part");
    QLabel* m_title = plainLabel({}, "title");
};

} // namespace cuaderno
