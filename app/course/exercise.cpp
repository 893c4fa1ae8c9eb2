#include "course/exercise.h"

#include "course/patch.h"
#include "files/file_io.h"

#include <QDir>

namespace cuaderno {
namespace {

Result<QString> patched(const Result<QString>& text, const QString& patchFile) {
    if (!text) return text;
    return readText(patchFile, limits::sourceBytes).and_then([&](const QString& patch) {
        return applyPatch(*text, patch, patchFile);
    });
}

} // namespace

Result<QString> starterOf(const Page& page) {
    const auto program = readText(page.programFile, limits::sourceBytes);
    return page.patchFile.isEmpty() ? program : patched(program, page.patchFile);
}

QString stemOf(Attempt kind) {
    constexpr std::array stems{"solucion", "otra", "trampa"};
    return stems.at(static_cast<std::size_t>(kind));
}

QStringList filesOf(const Course& course, const Exercise& exercise, Attempt kind) {
    const QStringList patterns{stemOf(kind) + "*.diff", stemOf(kind) + "*.cpp"};
    QStringList files;
    for (const QFileInfo& file :
         QFileInfo(exercise.textFile).dir().entryInfoList(patterns, QDir::Files, QDir::Name)) {
        if (course.owns(file.filePath())) files += file.filePath();
    }
    return files;
}

Result<QString> textOfAttempt(const Exercise& exercise, const QString& file) {
    return file.endsWith(".diff") ? patched(starterOf(exercise), file) : readText(file, limits::sourceBytes);
}

std::optional<QString> solutionOf(const Course& course, const Exercise& exercise) {
    const auto text = textOfAttempt(exercise, filesOf(course, exercise, Attempt::Solution).value(0));
    return text ? std::optional(*text) : std::nullopt;
}

} // namespace cuaderno
