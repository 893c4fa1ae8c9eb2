// Times `cuaderno export` on a long course, beside mdBook on the same Markdown.
#include "authoring/course_files.h"
#include "benchmarks.h"
#include "files/file_io.h"

#include <QTemporaryDir>

#include <cstdio>

namespace cuaderno::benchmark {
namespace {

/// Our chapters, over and over. Returns mdBook's table of contents for them.
QString lengthen(const Course& course, const QDir& work, int chapters) {
    const QDir lessons(work.filePath("course/lessons"));
    QString manifest = readText(lessons.filePath("curso.toml")).value();
    QString summary;
    for (int number = 0; number < chapters; ++number) {
        const Chapter& model = course.chapters[number % course.chapters.size()];
        const QString slug = model.slug + '-' + QString::number(number);
        QString markdown = model.markdown;
        for (const Exercise& exercise : model.exercises) markdown += '\n' + exercise.markdown;
        write(work.filePath("book/src/" + slug + ".md"), markdown.toUtf8());
        summary += QString("- [%1](%2.md)\n").arg(model.title, slug);
        if (number < course.chapters.size()) continue;
        std::filesystem::copy(lessons.filePath(model.slug).toStdString(),
                              lessons.filePath(slug).toStdString(), std::filesystem::copy_options::recursive);
        manifest +=
            QString("\n[[parte.capitulo]]\nnumero = %1\ncarpeta = \"%2\"\nprograma = \"%3\"\nminutos = 30\n")
                .arg(QString::number(number), slug, QDir(course.folder).relativeFilePath(model.programFile));
    }
    write(lessons.filePath("curso.toml"), manifest.toUtf8());
    return summary;
}

} // namespace

void exporting(const Course& course) {
    constexpr int chapters = 210;
    constexpr int rounds = 5;
    const QTemporaryDir work;
    if (!copyCourse(course, work.filePath("course"), Solutions::Included)) qFatal("cannot copy the course");
    write(work.filePath("book/src/SUMMARY.md"), lengthen(course, QDir(work.path()), chapters).toUtf8());
    const auto exportTo = [&](const QString& name) {
        runCuaderno({"export", work.filePath(name), "--course", work.filePath("course")});
    };
    exportTo("first"); // fills the caches of games and figures

    std::vector<double> ours;
    std::vector<double> mdBook;
    for (int round = 0; round < rounds; ++round) {
        ours.push_back(millisecondsFor([&] { exportTo(QString("ours%1").arg(round)); }));
        mdBook.push_back(millisecondsFor([&] {
            run("mdbook",
                {"build", work.filePath("book"), "-d", work.filePath(QString("theirs%1").arg(round))});
        }));
    }
    std::printf("%d chapters: Cuaderno %.0f ms, %s %.0f ms, ratio %.1f×\n", chapters, medianOf(ours),
                qUtf8Printable(run("mdbook", {"--version"}).trimmed()), medianOf(mdBook),
                medianOf(mdBook) / medianOf(ours));
}

} // namespace cuaderno::benchmark
