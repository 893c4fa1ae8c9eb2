// The field that searches the whole course, with its results in a list below it.
#pragma once

#include "course/search.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace cuaderno {

class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(const Course& course);

    /// For when the course has changed.
    void forgetIndex();

signals:
    void chosen(const cuaderno::Passage& passage);

private:
    void search();

    const Course& m_course;
    /// Made on first use.
    std::optional<CourseIndex> m_index;
    QList<SearchResult> m_results;
    QStringListModel m_lines;
    QCompleter m_list{&m_lines};
};

} // namespace cuaderno
