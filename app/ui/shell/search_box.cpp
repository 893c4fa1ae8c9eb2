#include "ui/shell/search_box.h"

#include <QAbstractItemView>

namespace cuaderno {

SearchBox::SearchBox(const Course& course) : m_course(course) {
    setObjectName("search");
    setPlaceholderText(tr("Search the course…"));
    setAccessibleName(placeholderText());
    setClearButtonEnabled(true);
    setFixedWidth(190);
    m_list.setWidget(this);
    m_list.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_list.setWrapAround(false); // it wraps through a place where nothing is chosen
    m_list.setMaxVisibleItems(14);
    m_list.popup()->setObjectName("results");
    m_list.popup()->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QLineEdit::textEdited, this, &SearchBox::search);
    connect(&m_list, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) {
                if (index.row() >= 0 && index.row() < m_results.size())
                    emit chosen(m_results[index.row()].passage);
            });
}

void SearchBox::forgetIndex() {
    m_list.popup()->hide();
    m_results.clear();
    m_index.reset();
}

void SearchBox::search() {
    if (text().trimmed().isEmpty()) return m_list.popup()->hide();
    if (!m_index) m_index.emplace(m_course);
    m_results = m_index->search(text());
    QStringList lines;
    for (const auto& [passage, snippet] : std::as_const(m_results)) {
        const QString chapter =
            passage.kind == Passage::Kind::Code ? tr("Code of chapter %1") : tr("Chapter %1");
        lines +=
            (passage.chapter ? chapter.arg(passage.chapter->number) : tr("Glossary")) + "  ·  " + snippet;
    }
    m_lines.setStringList(lines.isEmpty() ? QStringList{tr("Nothing in the course has those words.")}
                                          : lines);
    constexpr int listWidth = 720;
    m_list.complete({width() - listWidth, 2, listWidth, height()});
    m_list.popup()->setCurrentIndex(m_list.completionModel()->index(0, 0));
}

} // namespace cuaderno
