#include "ui/shell/header_bar.h"

namespace cuaderno {
namespace {

/// A menu takes "&" as the mark of a shortcut.
QString menuText(QString text) {
    return text.replace('&', "&&");
}

} // namespace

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
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    lineUp(this, QBoxLayout::LeftToRight,
           {indexButton, m_part, m_title, m_dots, m_search, buttonFor(&m_previous, Qt::ToolButtonIconOnly),
            nextButton},
           {12, 6, 12, 7}, 8)
        ->setStretch(2, 1);
    fillIndex();

    connect(&m_showIndex, &QAction::triggered, this, [this, indexButton] {
        m_index->popup(indexButton->mapToGlobal(QPoint(0, indexButton->height() + 2)));
    });
    connect(&m_previous, &QAction::triggered, this, [this] { emit chapterChosen(*neighbour(-1)); });
    connect(&m_next, &QAction::triggered, this, [this] { emit chapterChosen(*neighbour(1)); });
    connect(&workbook, &Workbook::opened, this, &HeaderBar::refresh);
    refresh();
}

void HeaderBar::setTheme(const Theme& theme) {
    for (QAction* action : navigationActions()) action->setIcon(theme.icon(action->objectName()));
}

void HeaderBar::fillIndex() {
    m_index->setObjectName("chapters");
    QBoxLayout* dots = lineUp(m_dots, QBoxLayout::LeftToRight, {}, {0, 0, 12, 0}, 6);
    QString part;
    for (const Chapter& chapter : m_workbook.course().chapters) {
        if (std::exchange(part, chapter.part) != chapter.part) {
            m_index->addSeparator();
            m_index->addAction(menuText(chapter.part))->setEnabled(false);
        }
        QAction* action =
            m_index->addAction(QString::number(chapter.number) + " · " + menuText(chapter.title));
        action->setCheckable(true);
        action->setIconText(QString::number(chapter.number));
        action->setToolTip("<qt>" + chapter.title.toHtmlEscaped());
        connect(action, &QAction::triggered, this, [this, &chapter] {
            emit chapterChosen(chapter);
            refresh();
        });
        QToolButton* dot = buttonFor(action, Qt::ToolButtonTextOnly);
        dot->setObjectName("chapterDot");
        dots->addWidget(dot);
        m_entries[&chapter] = {action, dot};
    }
}

void HeaderBar::refresh() {
    const Chapter* open = m_workbook.chapter();
    m_part->setText(open ? open->part + " ›" : QString());
    const QFileInfo file(m_workbook.document()->path());
    m_title->setText(open ? open->title : file.dir().dirName() + " › " + file.fileName());
    m_previous.setEnabled(neighbour(-1) != nullptr);
    m_next.setEnabled(neighbour(1) != nullptr);
    for (const auto& [chapter, entry] : m_entries.asKeyValueRange()) {
        entry.first->setChecked(chapter == open);
        entry.second->setVisible(open && chapter->part == open->part && std::abs(chapter - open) < 8);
    }
}

const Chapter* HeaderBar::neighbour(int steps) const {
    return m_workbook.chapter() ? m_workbook.course().neighbour(*m_workbook.chapter(), steps) : nullptr;
}

} // namespace cuaderno
