// Search over a whole course, blind to accents and case.
#pragma once

#include "course/course.h"

namespace cuaderno {

struct Passage {
    /// In the order in which results are listed.
    enum class Kind : std::uint8_t { Term, Heading, Text, Code };

    Kind kind = Kind::Text;
    /// Null for a term of the glossary.
    const Chapter* chapter = nullptr;
    const Term* term = nullptr;
    QString text;
};

struct SearchResult {
    Passage passage;
    /// The part of the passage around the first word.
    QString snippet;
};

class CourseIndex {
public:
    /// The course must outlive it.
    explicit CourseIndex(const Course& course);

    /// The passages that hold every word of the query.
    QList<SearchResult> search(const QString& query) const;

private:
    void add(Passage passage);

    /// Each with its folded text.
    QList<std::pair<Passage, QString>> m_passages;
};

} // namespace cuaderno
