#include "site/site.h"

#include "authoring/figure_painter.h"
#include "site/api_reference.h"
#include "site/bundles.h"
#include "site/chapter_page.h"
#include "site/page_parts.h"

#include <QJsonDocument>
#include <QtConcurrent>

namespace cuaderno {
namespace {

Result<ChapterGame> loadGameOf(const Chapter& chapter) {
    return loadProgram(chapter.programFile).and_then([&](const Program& program) -> Result<ChapterGame> {
        if (!QFileInfo::exists(demoFileOf(chapter.programFile))) return ChapterGame{program};
        return loadRecording(demoFileOf(chapter.programFile)).map([&](const Recording& demo) {
            return ChapterGame{program, demo};
        });
    });
}

class Builder {
public:
    Builder(const Course& course, const SiteOptions& options) : m_course(course), m_options(options) {}

    tl::expected<Site, QList<FileProblem>> build() {
        addReference();
        if (m_problems.isEmpty()) makeGames();
        if (m_problems.isEmpty()) addChapters();
        if (!m_problems.isEmpty()) return tl::unexpected(m_problems);
        addCoverGlossaryAndBook();
        m_site.files["estilo.css"] = bundles::siteStyle();
        m_site.files["pagina.js"] = bundles::pageScript();
        m_site.files["jugar.js"] = bundles::playerScript();
        m_site.files["buscar.js"] = bundles::searchScript() + "const cuadernoPassages = " +
                                    QJsonDocument(m_passages).toJson(QJsonDocument::Compact) + ";\n";
        return m_site;
    }

private:
    void addReference() {
        const auto reference = loadApiReference();
        if (!reference) return m_problems.append(reference.error());
        m_site.files.insert(reference->files);
        for (const auto& [name, address] : reference->addresses.asKeyValueRange()) {
            m_api[name] = "../../" + address;
            m_passages.append(QJsonArray{address, "juego.h", name, QString()});
        }
    }

    void makeGames() {
        QList<Program> programs;
        QList<Figure> posters;
        for (const Result<ChapterGame>& game :
             QtConcurrent::blockingMapped<QList<Result<ChapterGame>>>(m_course.chapters, loadGameOf)) {
            if (!game) return m_problems.append(game.error());
            const QString& file = m_course.chapters[m_games.size()].programFile;
            constexpr int posterFrame = 5 * framesPerSecond;
            posters += {file, game->demo ? demoFileOf(file) : QString(), posterFrame};
            programs += game->program;
            m_games += *game;
        }
        // The games are nearly all of the wait.
        const QList<WebModule> modules = buildWebModules(
            programs, [this, done = 0]() mutable { m_options.onProgress(++done, m_games.size() + 1); });
        const QList<Result<QByteArray>> pictures = paintAll(posters);
        for (qsizetype index = 0; index < m_games.size(); ++index) {
            m_games[index].module = modules[index];
            m_games[index].poster = pictures[index].value_or(QByteArray());
            if (!pictures[index]) m_site.warnings += pictures[index].error();
            if (!modules[index])
                m_site.warnings +=
                    {posters[index].file, 0,
                     QObject::tr("the site has only this game's picture. %1").arg(modules[index].error())};
        }
    }

    void addChapters() {
        const auto render = [this](const Chapter& chapter) {
            return renderChapterPage(m_course, chapter, m_games.at(&chapter - m_course.chapters.constData()),
                                     m_api, m_options.hasSolutions);
        };
        QMap<QString, Figure> figures;
        for (const ChapterPage& page :
             QtConcurrent::blockingMapped<QList<ChapterPage>>(m_course.chapters, render)) {
            for (const auto& [path, bytes] : page.files.asKeyValueRange()) m_site.files[path] = bytes;
            for (const auto& [path, figure] : page.figures.asKeyValueRange()) figures[path] = figure;
            for (const auto& passage : page.passages) m_passages.append(passage);
            m_book += page.bookSection;
            m_problems += page.problems;
        }
        const QStringList paths = figures.keys();
        for (qsizetype index = 0; const Result<QByteArray>& bytes : paintAll(figures.values())) {
            if (!bytes) m_problems += bytes.error();
            m_site.files[paths[index++]] = bytes.value_or(QByteArray());
        }
    }

    QVariantList parts() const {
        QVariantList parts;
        QVariantList chapters;
        for (qsizetype index = 0; const Chapter& chapter : m_course.chapters) {
            QVariantMap values = summaryOf(chapter);
            if (!m_games[index++].poster.isEmpty()) values["poster"] = "juego.png";
            chapters += values;
            const Chapter* next = m_course.neighbour(chapter, 1);
            if (!next || next->part != chapter.part)
                parts += QVariantMap{{"name", chapter.part}, {"chapters", std::exchange(chapters, {})}};
        }
        return parts;
    }

    void addCoverGlossaryAndBook() {
        const Markup markup(":/site/assets/parts.html");
        const QString glossary = "anexos/glosario/index.html";
        const QVariantList entries = glossaryEntries(m_course, Markup(":/site/assets/lesson.html"));
        for (const QVariant& entry : entries) {
            const QVariantMap term = entry.toMap();
            m_passages.append(QJsonArray{glossary + '#' + term["slug"].toString(), "Glosario",
                                         term["name"].toString(), plainTextOf(term["body"].toString())});
        }
        QVariantMap values{{"course", m_course.title},
                           {"parts", parts()},
                           {"hasGlossary", !entries.isEmpty()},
                           {"terms", markup.fill("termList", {{"entries", entries}})}};
        const auto add = [&](const QString& path, const QString& title, const QString& section) {
            m_site.files[path] = framedPage(m_course, path, title, markup.fill(section, values));
        };
        add("index.html", {}, "cover");
        if (!entries.isEmpty()) add(glossary, "Glosario", "glossary");
        values["sections"] = m_book;
        add("anexos/libro/index.html", "Libro", "book");
    }

    const Course& m_course;
    const SiteOptions& m_options;
    NameLinks m_api;
    QList<ChapterGame> m_games;
    QJsonArray m_passages;
    QString m_book;
    Site m_site;
    QList<FileProblem> m_problems;
};

} // namespace

tl::expected<Site, QList<FileProblem>> buildSite(const Course& course, const SiteOptions& options) {
    return Builder(course, options).build();
}

} // namespace cuaderno
