#include "course/lesson_link.h"

#include "course/exercise.h"
#include "files/file_io.h"

#include <QDir>
#include <QUrlQuery>

namespace cuaderno {
namespace {

constexpr int latestFigureFrame = 60 * 60 * 60;

tl::expected<QString, QString> fileOfCourse(const QString& name, const Course& course, const Page& page) {
    QString path = QDir::cleanPath(QFileInfo(page.textFile).dir().filePath(name));
    if (!course.owns(path))
        return tl::unexpected(QObject::tr("“%1” is outside the course; move it in").arg(name));
    if (!QFileInfo(path).isFile()) return tl::unexpected(QObject::tr("there is no file “%1”").arg(name));
    return path;
}

tl::expected<LinkTarget, QString> paintedFigure(const QString& program, const QUrlQuery& settings,
                                                const Course& course, const Page& page) {
    for (const auto& [key, value] : settings.queryItems()) {
        if (key != "frame" && key != "overlays" && key != "input")
            return tl::unexpected(QObject::tr("a figure takes frame, overlays and input, not “%1”").arg(key));
    }
    Figure figure{.file = program,
                  .frame = settings.queryItemValue("frame").toInt(),
                  .overlays = settings.queryItemValue("overlays")};
    if (figure.frame < 1 || figure.frame > latestFigureFrame)
        return tl::unexpected(QObject::tr("a figure needs a frame from 1 to %1").arg(latestFigureFrame));

    if (settings.hasQueryItem("input")) {
        const auto recording =
            fileOfCourse(settings.queryItemValue("input", QUrl::FullyDecoded), course, page);
        if (!recording) return tl::unexpected(recording.error());
        figure.recordingFile = *recording;
    } else if (QFileInfo::exists(demoFileOf(program))) {
        figure.recordingFile = demoFileOf(program);
    }
    return figure;
}

tl::expected<LinkTarget, QString> placeInCode(const QString& file, const Anchor& anchor, const Page& page) {
    const auto source = file == page.programFile ? starterOf(page) : readText(file, limits::sourceBytes);
    if (!source) return tl::unexpected(source.error().text());
    const auto lines = findAnchor(anchor, *source);
    if (!lines) return tl::unexpected(QFileInfo(file).fileName() + ": " + lines.error());
    return CodeLink{file, anchor, *lines, *source};
}

const Page* pageWithText(const QString& file, const Course& course) {
    for (const Chapter& chapter : course.chapters) {
        if (chapter.textFile == file) return &chapter;
        const auto exercise = std::ranges::find(chapter.exercises, file, &Exercise::textFile);
        if (exercise != chapter.exercises.end()) return &*exercise;
    }
    return nullptr;
}

} // namespace

tl::expected<LinkTarget, QString> resolveLink(const QString& destination, const QString& title,
                                              const Course& course, const Page& page) {
    const QUrl url(destination);
    if (url.scheme() == "https" || url.scheme() == "http" || url.scheme() == "mailto") return WebLink{};
    const Anchor anchor{url.fragment(QUrl::FullyDecoded), title};
    if (destination.startsWith('#') && !page.programFile.isEmpty())
        return placeInCode(page.programFile, anchor, page);
    if (!url.isValid() || !url.isRelative() || url.path().isEmpty())
        return tl::unexpected(
            QObject::tr("“%1” is neither a web address nor a file of the course").arg(destination));

    const auto file = fileOfCourse(url.path(), course, page);
    if (!file) return tl::unexpected(file.error());
    if (const Page* other = pageWithText(*file, course)) return PageLink{other->slug};
    if (*file == course.glossaryFile()) {
        if (const Term* term = course.term(url.fragment(QUrl::FullyDecoded))) return TermLink{term->slug};
        return tl::unexpected(QObject::tr("the glossary has no “%1”; add a heading for it")
                                  .arg(url.fragment(QUrl::FullyDecoded)));
    }
    if (Figure drawing{*file}; drawing.isDrawing()) return drawing;
    if (url.fragment().contains('=')) return paintedFigure(*file, QUrlQuery(url.fragment()), course, page);

    return placeInCode(*file, anchor, page);
}

} // namespace cuaderno
