#include "site/site.h"

#include "authoring/figure_painter.h"
#include "course/exercise.h"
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

class Builder {
public:
    Builder(const Course& course, const SiteOptions& options) : m_course(course), m_options(options) {}

    tl::expected<SiteFiles, QList<FileProblem>> build() {
        for (qsizetype done = 0; const Chapter& chapter : m_course.chapters) {
            addChapter(chapter);
            m_options.onProgress(++done, m_course.chapters.size());
        }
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

    /// Adds a page's figures and program, and returns what its template needs.
    QVariantMap addFilesOf(const Page& page) {
        const Lesson lesson = renderLesson(m_course, page, m_fragments);
        const auto source = starterOf(page);
        m_problems += lesson.problems;
        for (int index = 0; const Figure& figure : lesson.figures)
            add(folderOf(page) + QString("figura-%1.%2").arg(index++).arg(figure.isDrawing() ? "svg" : "png"),
                m_figures.paintAndWait(figure));
        const QString fileName = QFileInfo(page.programFile).fileName();
        add(folderOf(page) + fileName, source.map([](const QString& text) { return text.toUtf8(); }));
        return {{"body", lesson.html},
                {"statement", sectionsOf(lesson).front()},
                {"hints", sectionsOf(lesson).mid(1)},
                {"program", QVariantMap{{"file", fileName},
                                        {"fileUrl", QString(QUrl::toPercentEncoding(fileName))},
                                        {"source", numberedLines(source.value_or(QString()))}}}};
    }

    void addChapter(const Chapter& chapter) {
        QVariantMap values = addFilesOf(chapter);
        values.insert({{"chapter", summaryOf(&chapter)},
                       {"previous", summaryOf(m_course.neighbour(chapter, -1))},
                       {"next", summaryOf(m_course.neighbour(chapter, 1))}});
        addPage(folderOf(chapter), values);
        for (const Exercise& exercise : chapter.exercises) {
            values = addFilesOf(exercise);
            values.insert({{"exercise", QVariantMap{{"label", exercise.label}, {"title", exercise.title}}},
                           {"previous", summaryOf(&chapter)}});
            if (const auto solution = m_options.hasSolutions ? solutionOf(m_course, exercise) : std::nullopt)
                values["solution"] = QVariantMap{{"source", numberedLines(*solution)}};
            addPage(folderOf(exercise), values);
        }
    }

    static QString folderOf(const Page& page) {
        return "capitulos/" + QString(page.slug).replace('/', '.') + '/';
    }

    const Course& m_course;
    const SiteOptions& m_options;
    const Markup m_page{":/site/assets/page.html"};
    const Markup m_fragments{":/site/assets/lesson.html"};
    FigurePainter m_figures;
    SiteFiles m_files;
    QList<FileProblem> m_problems;
};

} // namespace

tl::expected<SiteFiles, QList<FileProblem>> buildSite(const Course& course, const SiteOptions& options) {
    return Builder(course, options).build();
}

} // namespace cuaderno
