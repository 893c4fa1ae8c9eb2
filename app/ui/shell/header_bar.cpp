#include "ui/shell/header_bar.h"

namespace cuaderno {

HeaderBar::HeaderBar(const Workbook& workbook)
    : m_workbook(workbook), m_search(new SearchBox(workbook.course())) {
    setObjectName("header");
    describeAction(m_showIndex, "index", tr("Index"), Qt::CTRL | Qt::Key_I);
    describeAction(m_previous, "previous", tr("Previous chapter"), Qt::CTRL | Qt::Key_PageUp);
    describeAction(m_next, "next", tr("Next chapter"), Qt::CTRL | Qt::Key_PageDown);
    m_next.setIconText(tr("Next"));
    QToolButton* indexButton = buttonFor(&m_showIndex);
    QToolButton* nextButton = buttonFor(&m_next);
    nextButton->setLayoutDirection(Qt::RightToLeft); // the arrow after the word
    m_dots->setMinimumWidth(1);                      // with large text, these give way
    m_part->setMinimumWidth(1);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    lineUp(this, QBoxLayout::LeftToRight,
           {indexButton, m_part, m_title, m_dots, m_search, buttonFor(&m_previous, Qt::ToolButtonIconOnly),
            nextButton},
           {12, 6, 12, 7}, 8)
        ->setStretch(2, 1);
    m_index->setObjectName("chapters");
    lineUp(m_dots, QBoxLayout::LeftToRight, {}, {0, 0, 12, 0}, 6);
    fillIndex();

    connect(&m_showIndex, &QAction::triggered, this, [this, indexButton] {
        m_index->popup(indexButton->mapToGlobal(QPoint(0, indexButton->height() + 2)));
        m_index->setActiveAction(m_chapters.checkedAction());
    });
    connect(&m_previous, &QAction::triggered, this, [this] { emit pageChosen(neighbour(-1)->slug); });
    connect(&m_next, &QAction::triggered, this, [this] { emit pageChosen(neighbour(1)->slug); });
    connect(&workbook, &Workbook::opened, this, &HeaderBar::refresh);
    connect(&workbook, &Workbook::progressed, this, &HeaderBar::refresh);
    connect(&workbook, &Workbook::courseChanged, this, &HeaderBar::fillIndex);
    connect(&workbook, &Workbook::courseChanged, m_search, &SearchBox::forgetIndex);
}

void HeaderBar::setTheme(const Theme& theme) {
    for (QAction* action : navigationActions()) action->setIcon(theme.icon(action->objectName()));
}

void HeaderBar::fillIndex() {
    for (const auto& [action, dot] : std::exchange(m_entries, {})) delete dot;
    m_index->clear();
    QString part;
    QWidget* before = findChild<QToolButton*>(m_showIndex.objectName());
    for (const Chapter& chapter : m_workbook.course().chapters) {
        if (std::exchange(part, chapter.part) != chapter.part) {
            m_index->addSeparator();
            QAction* heading = m_index->addAction(menuText(chapter.part));
            heading->setEnabled(false);
            QFont bold;
            bold.setBold(true);
            heading->setFont(bold);
        }
        QAction* action = m_index->addAction(entryFor(chapter));
        action->setCheckable(true);
        action->setActionGroup(&m_chapters);
        action->setIconText(QString::number(chapter.number));
        action->setToolTip("<qt>" + chapter.title.toHtmlEscaped());
        connect(action, &QAction::triggered, this, [this, &chapter] {
            emit pageChosen(chapter.slug);
            refresh();
        });
        QToolButton* dot = buttonFor(action, Qt::ToolButtonTextOnly);
        dot->setObjectName("chapterDot");
        m_dots->layout()->addWidget(dot);
        setTabOrder(std::exchange(before, dot), dot);
        m_entries[&chapter] = {action, dot};
    }
    refresh();
}

void HeaderBar::refresh() {
    const Chapter* open = m_workbook.chapter();
    m_part->setText(open ? open->part + " ›" : QString());
    const QFileInfo file(m_workbook.document()->path());
    m_title->setText(open ? open->title : file.dir().dirName() + " › " + file.fileName());
    m_previous.setEnabled(neighbour(-1) != nullptr);
    m_next.setEnabled(neighbour(1) != nullptr);
    for (const auto& [chapter, entry] : m_entries.asKeyValueRange()) {
        entry.first->setText(entryFor(*chapter));
        entry.first->setChecked(chapter == open);
        const bool isDone =
            !chapter->exercises.isEmpty() && countIn(*chapter, Tick::Solved) == chapter->exercises.size();
        setStyleProperty(*entry.second, "isDone", isDone ? "true" : "false");
        entry.second->setVisible(open && chapter->part == open->part && std::abs(chapter - open) < 8);
    }
}

QString HeaderBar::entryFor(const Chapter& chapter) const {
    QString entry = QString::number(chapter.number) + " · " + menuText(chapter.title);
    const qsizetype solved = countIn(chapter, Tick::Solved);
    const bool hasOutdated = countIn(chapter, Tick::Outdated) > 0;
    if (solved == 0 && !hasOutdated) return entry;
    return entry + '\t' + (solved == chapter.exercises.size() ? "✓ " : "") + (hasOutdated ? "✎ " : "") +
           QString("%1/%2").arg(solved).arg(chapter.exercises.size());
}

qsizetype HeaderBar::countIn(const Chapter& chapter, Tick tick) const {
    return std::ranges::count_if(
        chapter.exercises, [&](const Exercise& exercise) { return m_workbook.ticks().of(exercise) == tick; });
}

const Chapter* HeaderBar::neighbour(int steps) const {
    return m_workbook.chapter() ? m_workbook.course().neighbour(*m_workbook.chapter(), steps) : nullptr;
}

} // namespace cuaderno
