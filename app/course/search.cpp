#include "course/search.h"

#include "course/markdown.h"
#include "files/file_io.h"

namespace cuaderno {
namespace {

/// A character for each of the text's, so that positions carry over.
QString folded(const QString& text) {
    QString plain = text.toCaseFolded();
    for (QChar& character : plain) {
        if (character.decompositionTag() == QChar::Canonical) character = character.decomposition().front();
    }
    return plain;
}

QString snippetOf(const QString& text, qsizetype match) {
    constexpr qsizetype lead = 30;
    constexpr qsizetype length = 90;
    const qsizetype start = match > lead ? std::min(text.indexOf(' ', match - lead) + 1, match) : 0;
    return (start > 0 ? "…" : "") + text.mid(start, length) + (start + length < text.size() ? "…" : "");
}

} // namespace

CourseIndex::CourseIndex(const Course& course) {
    using Kind = Passage::Kind;
    for (const Term& term : course.glossary)
        add({Kind::Term, nullptr, &term,
             term.name + ": " + markdown::plainText(markdown::Document(term.markdown).root())});
    for (const Chapter& chapter : course.chapters) {
        const markdown::Document document(chapter.markdown);
        for (cmark_node* node : document.nodes()) {
            const cmark_node_type type = cmark_node_get_type(node);
            const bool isCell = cmark_node_get_type_string(node) == std::string_view("table_cell");
            if (type == CMARK_NODE_HEADING || type == CMARK_NODE_PARAGRAPH || type == CMARK_NODE_CODE_BLOCK ||
                isCell)
                add({type == CMARK_NODE_HEADING ? Kind::Heading : Kind::Text, &chapter, nullptr,
                     markdown::plainText(node)});
        }
        for (const QString& line : readText(chapter.programFile).value_or(QString()).split('\n'))
            add({Kind::Code, &chapter, nullptr, line});
    }
    std::ranges::stable_sort(m_passages, {}, [](const auto& entry) { return entry.first.kind; });
}

void CourseIndex::add(Passage passage) {
    passage.text = passage.text.simplified().normalized(QString::NormalizationForm_C);
    if (!passage.text.isEmpty()) m_passages += {passage, folded(passage.text)};
}

QList<SearchResult> CourseIndex::search(const QString& query) const {
    constexpr qsizetype mostResults = 100;
    const QStringList words =
        folded(query.simplified().normalized(QString::NormalizationForm_C)).split(' ', Qt::SkipEmptyParts);
    QList<SearchResult> results;
    for (const auto& entry : m_passages) {
        if (words.isEmpty() || results.size() == mostResults) break;
        const QString& text = entry.second;
        if (std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); }))
            results += {entry.first, snippetOf(entry.first.text, text.indexOf(words.front()))};
    }
    return results;
}

} // namespace cuaderno
