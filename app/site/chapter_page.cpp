#include "site/chapter_page.h"

#include "course/diff_rows.h"
#include "course/exercise.h"
#include "render/overlays.h"
#include "site/page_parts.h"

#include <QUrl>

namespace cuaderno {
namespace {

/// Filling one changes it, so each thread has its own.
thread_local const struct {
    Markup chapter{":/site/assets/chapter.html"};
    Markup player{":/site/assets/player.html"};
    Markup parts{":/site/assets/parts.html"};
    Markup lesson{":/site/assets/lesson.html"};
} markup;

QString urlOf(const QString& path) {
    return QUrl::toPercentEncoding(path, "/");
}

class Renderer {
public:
    Renderer(const Course& course, const Chapter& chapter, const NameLinks& api, bool hasSolutions)
        : m_course(course), m_chapter(chapter), m_api(api), m_hasSolutions(hasSolutions),
          m_folder("capitulos/" + chapter.slug + '/') {}

    ChapterPage render(const ChapterGame& game) {
        const Lesson lesson = renderText(m_chapter);
        QString cards;
        QString printedCards;
        for (const Exercise& exercise : m_chapter.exercises) {
            QVariantMap values = valuesOf(exercise);
            cards += markup.parts.fill("exercise", values);
            values.insert({{"isForPrint", true}, {"id", "e-" + exercise.label}});
            printedCards += markup.parts.fill("exercise", values);
        }

        QVariantMap values = summaryOf(m_chapter);
        values["body"] = withCards(lesson.html, printedCards)
                             .replace("href=\"#", "href=\"../../" + m_folder + "index.html#");
        m_result.bookSection = markup.parts.fill("bookChapter", values);
        values["body"] = withCards(withOutline(lesson), cards);
        values.insert({{"outline", m_outline}, {"nearby", nearbyChapters()}, {"player", playerOf(game)}});
        values.insert(valuesOf(game.program));
        if (const Chapter* previous = m_course.neighbour(m_chapter, -1))
            values["previous"] = summaryOf(*previous);
        if (const Chapter* next = m_course.neighbour(m_chapter, 1)) values["next"] = summaryOf(*next);
        const QString path = m_folder + "index.html";
        m_result.files[path] =
            framedPage(m_course, path, m_chapter.title, markup.chapter.fill(values), game.module.has_value());
        return m_result;
    }

private:
    Lesson renderText(const Page& page) {
        Lesson lesson = renderLesson(m_course, page, markup.lesson, m_api);
        m_result.problems += lesson.problems;
        for (int index = 0; const Figure& figure : std::as_const(lesson.figures))
            m_result.figures[QString("capitulos/%1/figura-%2.%3")
                                 .arg(page.slug)
                                 .arg(index++)
                                 .arg(figure.isDrawing() ? "svg" : "png")] = figure;
        return lesson;
    }

    QString textOf(const Result<QString>& text) {
        if (!text) m_result.problems += text.error();
        return text.value_or(QString());
    }

    void addPassage(const QString& id, const QString& heading, const QString& html) {
        m_result.passages.append(QJsonArray{m_folder + "index.html" + (id.isEmpty() ? id : '#' + id),
                                            m_chapter.title, heading, plainTextOf(html)});
    }

    QVariantMap valuesOf(const Exercise& exercise) {
        const QString name = exercise.slug.section('/', 1);
        const QList<Section> sections = sectionsOf(renderText(exercise));
        const QString starter = textOf(starterOf(exercise));
        const QString file = "ejercicios/" + name + '/' + QFileInfo(exercise.programFile).fileName();
        m_result.files[m_folder + file] = starter.toUtf8();
        addPassage("e-" + name, exercise.title, sections.front().body);

        QVariantList hints;
        for (const Section& hint : sections.mid(1))
            hints += QVariantMap{{"number", hints.size() + 1}, {"body", hint.body}};
        const auto solution = m_hasSolutions ? solutionOf(m_course, exercise) : std::nullopt;
        return {{"id", "e-" + name},
                {"label", exercise.label},
                {"title", exercise.title},
                {"statement", sections.front().body},
                {"hints", hints},
                {"starter", urlOf(file)},
                {"hasSolution", solution.has_value()},
                {"solution", solution ? diffOf(starter, *solution) : QString()}};
    }

    QVariantMap valuesOf(const Program& program) {
        QVariantList downloads;
        for (const auto* files : {&program.sources, &program.assets}) {
            for (const File& file : *files) {
                const QString name = QString::fromStdString(file.name);
                m_result.files[m_folder + "programa/" + name] = QByteArray::fromStdString(file.bytes);
                downloads += QVariantMap{
                    {"name", name}, {"url", urlOf("programa/" + name)}, {"isMain", downloads.isEmpty()}};
            }
        }
        const QString source = textOf(starterOf(m_chapter));
        QVariantMap values{{"file", QFileInfo(m_chapter.programFile).fileName()},
                           {"downloads", downloads},
                           {"source", numberedLines(source, m_api)}};
        if (const Chapter* before = m_course.previousStep(m_chapter);
            before && before->programFile != m_chapter.programFile)
            values["step"] = QVariantMap{{"file", QFileInfo(before->programFile).fileName()},
                                         {"diff", diffOf(textOf(starterOf(*before)), source)}};
        return values;
    }

    static QString diffOf(const QString& earlier, const QString& later) {
        return markup.parts.fill("diff", {{"lines", diffRows(earlier, later)}});
    }

    QString playerOf(const ChapterGame& game) {
        QVariantMap values{{"isPlayable", game.module.has_value()}};
        if (game.module)
            m_result.files[m_folder + "juego.js"] = gameScript(*game.module, game.program, game.demo);
        else
            values["whyNot"] = game.module.error();
        if (!game.poster.isEmpty()) {
            m_result.files[m_folder + "juego.png"] = game.poster;
            values["poster"] = "juego.png";
        }
        for (const Layer layer : parseOverlays(m_chapter.overlays).value_or(Overlays()))
            values[nameOf(layer)] = true;
        return markup.player.fill(values);
    }

    /// Gives each heading an id, and notes it for the outline and the search.
    QString withOutline(const Lesson& lesson) {
        const QList<Section> sections = sectionsOf(lesson);
        QString html = sections.front().body;
        addPassage({}, {}, html);
        for (const Section& section : sections.mid(1)) {
            const QString id = 's' + QString::number(m_outline.size() + 1);
            const QString heading = plainTextOf(section.heading);
            m_outline += QVariantMap{{"id", id}, {"heading", heading}};
            addPassage(id, heading, section.body);
            html += "<h2 id=\"" + id + "\">" + section.heading + "</h2>" + section.body;
        }
        return html;
    }

    /// They go at the end of the section that links to them.
    QString withCards(QString text, const QString& cards) const {
        const qsizetype nextHeading = text.indexOf("<h2", text.lastIndexOf(m_folder + "index.html#e-"));
        return text.insert(nextHeading < 0 ? text.size() : nextHeading, cards);
    }

    /// The cover lists them all. Doing that in every page would make a long course grow with its square.
    QVariantList nearbyChapters() const {
        constexpr int reach = 21;
        QVariantList nearby;
        QString part;
        for (int steps = -reach; steps <= reach; ++steps) {
            const Chapter* chapter = m_course.neighbour(m_chapter, steps);
            if (!chapter) continue;
            QVariantMap values = summaryOf(*chapter);
            values.insert("isCurrent", steps == 0);
            values.insert("startsPart", std::exchange(part, chapter->part) != chapter->part);
            nearby += values;
        }
        return nearby;
    }

    const Course& m_course;
    const Chapter& m_chapter;
    const NameLinks& m_api;
    bool m_hasSolutions;
    QString m_folder;
    QVariantList m_outline;
    ChapterPage m_result;
};

} // namespace

ChapterPage renderChapterPage(const Course& course, const Chapter& chapter, const ChapterGame& game,
                              const NameLinks& api, bool hasSolutions) {
    return Renderer(course, chapter, api, hasSolutions).render(game);
}

} // namespace cuaderno
