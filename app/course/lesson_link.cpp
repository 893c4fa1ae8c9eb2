#include "course/lesson_link.h"

#include "course/exercise.h"
#include "files/file_io.h"

#include <QDir>

namespace cuaderno {
namespace {

constexpr int latestFigureFrame = 60 * 60 * 60;

const Page* pageWithText(const QString& file, const Course& course) {
    const QStringList folders = file.mid(course.folder.size() + 1).split('/');
    const Page* page = course.page(folders.size() > 2 ? folders[0] + '/' + folders[2] : folders[0]);
    return page && page->textFile == file ? page : nullptr;
}

} // namespace

tl::expected<QString, QString> LinkResolver::fileOfCourse(const QString& name) {
    if (m_files.contains(name)) return m_files[name];
    const QString path = QDir::cleanPath(QFileInfo(m_page.textFile).dir().filePath(name));
    if (!m_course.owns(path))
        return tl::unexpected(QObject::tr("“%1” is outside the course; move it in").arg(name));
    if (!QFileInfo(path).isFile()) return tl::unexpected(QObject::tr("there is no file “%1”").arg(name));
    return m_files[name] = path;
}

tl::expected<LinkTarget, QString> LinkResolver::paintedFigure(const QString& program,
                                                              const QUrlQuery& settings) {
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
        const auto recording = fileOfCourse(settings.queryItemValue("input", QUrl::FullyDecoded));
        if (!recording) return tl::unexpected(recording.error());
        figure.recordingFile = *recording;
    } else if (QFileInfo::exists(demoFileOf(program))) {
        figure.recordingFile = demoFileOf(program);
    }
    return figure;
}

tl::expected<LinkTarget, QString> LinkResolver::placeInCode(const QString& file, const Anchor& anchor) {
    if (!m_sources.contains(file)) {
        const auto text =
            file == m_page.programFile ? starterOf(m_page) : readText(file, limits::sourceBytes);
        if (!text) return tl::unexpected(text.error().text());
        m_sources.emplace(file, *text);
    }
    const SourceLines& source = m_sources.at(file);
    const auto lines = findAnchor(anchor, source);
    if (!lines) return tl::unexpected(QFileInfo(file).fileName() + ": " + lines.error());
    return CodeLink{file, anchor, *lines, source.lines};
}

tl::expected<LinkTarget, QString> LinkResolver::resolve(const QString& destination, const QString& title) {
    const QUrl url(destination);
    if (url.scheme() == "https" || url.scheme() == "http" || url.scheme() == "mailto") return WebLink{};
    const Anchor anchor{url.fragment(QUrl::FullyDecoded), title};
    if (destination.startsWith('#') && !m_page.programFile.isEmpty())
        return placeInCode(m_page.programFile, anchor);
    if (!url.isValid() || !url.isRelative() || url.path().isEmpty())
        return tl::unexpected(
            QObject::tr("“%1” is neither a web address nor a file of the course").arg(destination));

    const auto file = fileOfCourse(url.path());
    if (!file) return tl::unexpected(file.error());
    if (const Page* other = pageWithText(*file, m_course)) return PageLink{other->slug};
    if (*file == m_course.glossaryFile()) {
        if (const Term* term = m_course.term(url.fragment(QUrl::FullyDecoded))) return TermLink{term->slug};
        return tl::unexpected(QObject::tr("the glossary has no “%1”; add a heading for it")
                                  .arg(url.fragment(QUrl::FullyDecoded)));
    }
    if (Figure drawing{*file}; drawing.isDrawing()) return drawing;
    if (url.fragment().contains('=')) return paintedFigure(*file, QUrlQuery(url.fragment()));

    return placeInCode(*file, anchor);
}

} // namespace cuaderno
