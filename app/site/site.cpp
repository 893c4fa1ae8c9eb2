#include "site/site.h"

#include "authoring/figure_painter.h"
#include "course/tokens.h"
#include "files/file_io.h"
#include "site/api_reference.h"

#include <QUrl>

namespace cuaderno {
namespace {

QVariant summaryOf(const Chapter* chapter) {
    if (!chapter) return false;
    return QVariantMap{{"slug", chapter->slug},
                       {"number", chapter->number},
                       {"title", chapter->title},
                       {"part", chapter->part},
                       {"minutes", chapter->minutes}};
}

QVariantList partsOf(const Course& course) {
    QVariantList parts;
    QVariantList chapters;
    for (const Chapter& chapter : course.chapters) {
        chapters += summaryOf(&chapter);
        const Chapter* next = course.neighbour(chapter, 1);
        if (!next || next->part != chapter.part)
            parts += QVariantMap{{"name", chapter.part}, {"chapters", std::exchange(chapters, {})}};
    }
    return parts;
}

QVariantList numberedLines(const QString& source) {
    QVariantList lines;
    for (const QString& html : highlightedLines(source.chopped(source.endsWith('\n') ? 1 : 0)))
        lines += QVariantMap{{"line", lines.size() + 1}, {"html", html}};
    return lines;
}

class Builder {
public:
    explicit Builder(const Course& course) : m_course(course) {}

    tl::expected<SiteFiles, QList<FileProblem>> build() {
        for (const Chapter& chapter : m_course.chapters) addChapter(chapter);
        addPage("", {{"cover", QVariantMap{{"parts", partsOf(m_course)}}}});
        if (!m_course.glossary.isEmpty())
            addPage("anexos/glosario/",
                    {{"glossary", QVariantMap{{"terms", glossaryEntries(m_course, m_fragments)}}}});
        add("estilo.css", readBytes(":/site/assets/site.css"));
        if (!m_problems.isEmpty()) return tl::unexpected(m_problems);

        const auto reference = buildApiReference();
        if (!reference) return tl::unexpected(QList{reference.error()});
        for (const auto& [path, bytes] : reference->asKeyValueRange()) m_files["referencia/" + path] = bytes;
        return m_files;
    }

private:
    void add(const QString& path, const Result<QByteArray>& bytes) {
        if (bytes)
            m_files[path] = *bytes;
        else
            m_problems += bytes.error();
    }

    void addPage(const QString& folder, QVariantMap values) {
        values.insert({{"course", m_course.title},
                       {"root", QString("../").repeated(folder.count('/'))},
                       {"hasGlossary", !m_course.glossary.isEmpty()}});
        m_files[folder + "index.html"] = m_page.fill(values).toUtf8();
    }

    void addChapter(const Chapter& chapter) {
        const Lesson lesson = renderLesson(m_course, chapter, m_fragments);
        const auto source = readText(chapter.programFile);
        m_problems += lesson.problems;
        const QString folder = "capitulos/" + chapter.slug + '/';
        for (int index = 0; const Figure& figure : lesson.figures)
            add(folder + QString("figura-%1.%2").arg(index++).arg(figure.isDrawing() ? "svg" : "png"),
                m_figures.paintAndWait(figure));

        const QString fileName = QFileInfo(chapter.programFile).fileName();
        add(folder + fileName, source.map([](const QString& text) { return text.toUtf8(); }));
        addPage(folder, {{"chapter", summaryOf(&chapter)},
                         {"body", lesson.html},
                         {"file", fileName},
                         {"fileUrl", QString(QUrl::toPercentEncoding(fileName))},
                         {"source", numberedLines(source.value_or(QString()))},
                         {"previous", summaryOf(m_course.neighbour(chapter, -1))},
                         {"next", summaryOf(m_course.neighbour(chapter, 1))}});
    }

    const Course& m_course;
    const Markup m_page{":/site/assets/page.html"};
    const Markup m_fragments{":/site/assets/lesson.html"};
    FigurePainter m_figures;
    SiteFiles m_files;
    QList<FileProblem> m_problems;
};

} // namespace

tl::expected<SiteFiles, QList<FileProblem>> buildSite(const Course& course) {
    return Builder(course).build();
}

} // namespace cuaderno
