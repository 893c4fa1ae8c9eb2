#include "authoring/course_files.h"

#include "course/exercise.h"
#include "course/lesson.h"
#include "exercises/exam.h"
#include "files/file_io.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace cuaderno {
namespace {

/// A program uses its other files and its demo.
void noteProgram(const QString& file, const Result<Program>& program, QSet<QString>& used) {
    used << file << demoFileOf(file);
    if (!program) return;
    for (const QString& path : pathsOf(*program, QFileInfo(file).dir())) used += path;
}

void noteText(const Lesson& lesson, QSet<QString>& used) {
    for (const QString& file : lesson.listedFiles) used += file;
    for (const Figure& figure : lesson.figures) {
        noteProgram(figure.file, loadProgram(figure.file), used);
        used += figure.recordingFile;
    }
}

void notePage(const Course& course, const Page& page, QSet<QString>& used) {
    used << page.textFile << page.patchFile;
    noteProgram(page.programFile, starterOf(page).and_then(std::bind_front(programOf, page)), used);
    noteText(renderLesson(course, page, Markup()), used);
}

/// By path, relative to the folder.
Result<void> writeNewFolder(const QString& folder, const QMap<QString, QByteArray>& files) {
    if (QFileInfo::exists(folder) && !(QFileInfo(folder).isDir() && QDir(folder).isEmpty()))
        return failure(folder, QObject::tr("it already has files; choose a new folder"));
    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        if (auto written = writeAtomically(QDir(folder).filePath(path), bytes); !written) {
            // Half a course would be in the way of the next try.
            for (const QString& made : files.keys()) {
                const QString top = QDir(folder).filePath(made.section('/', 0, 0));
                if (!QFile::remove(top)) QDir(top).removeRecursively();
            }
            return written;
        }
    }
    return {};
}

/// Work is kept by id, so a course that will go its own way needs its own.
QByteArray withIdOf(const QString& folder, QString manifest) {
    static const QRegularExpression idLine(R"(^\s*id\s*=.*)", QRegularExpression::MultilineOption);
    QString id =
        QFileInfo(QDir(folder).absolutePath()).fileName().toLower().normalized(QString::NormalizationForm_D);
    id = id.remove(QRegularExpression(R"(\p{M})"))
             .split(QRegularExpression("[^a-z0-9]"), Qt::SkipEmptyParts)
             .join('-');
    return manifest.replace(idLine, "id = \"" + (id.isEmpty() || id == "cuaderno" ? "mi-curso" : id) + '"')
        .toUtf8();
}

} // namespace

QSet<QString> filesForLearners(const Course& course) {
    QSet<QString> used{course.manifestFile(), course.glossaryFile()};
    for (const Term& term : course.glossary) noteText(renderTerm(course, term, Markup()), used);
    for (const Chapter& chapter : course.chapters) {
        notePage(course, chapter, used);
        for (const Exercise& exercise : chapter.exercises) {
            notePage(course, exercise, used);
            noteProgram(exercise.checkFile, loadProgram(exercise.checkFile), used);
        }
    }
    used.removeIf([&](const QString& file) { return !QFileInfo(file).isFile() || !course.owns(file); });
    return used;
}

QSet<QString> filesForTeachers(const Course& course) {
    QSet<QString> used;
    for (const Chapter& chapter : course.chapters) {
        for (const Exercise& exercise : chapter.exercises) {
            for (const Attempt kind : attemptKinds) {
                for (const QString& file : filesOf(course, exercise, kind)) used += file;
            }
        }
    }
    return used;
}

Result<void> copyCourse(const Course& course, const QString& folder, Solutions solutions) {
    const QSet<QString> forTeachers = filesForTeachers(course);
    const QSet<QString> forLearners = filesForLearners(course);
    const QDir source(course.folder);
    QMap<QString, QByteArray> files;
    for (const QString& file :
         solutions == Solutions::Included ? forLearners + forTeachers : forLearners - forTeachers) {
        const auto bytes = readBytes(file);
        if (!bytes) return tl::unexpected(bytes.error());
        files[QDir::cleanPath("lessons/" + source.relativeFilePath(file))] = *bytes;
    }
    return readText(course.manifestFile()).and_then([&](const QString& manifest) {
        QByteArray& copied = files["lessons/curso.toml"];
        if (solutions == Solutions::Included)
            copied = withIdOf(folder, manifest);
        else if (course.hasSolutions)
            copied = "soluciones = false\n" +
                     QString(manifest).remove(QRegularExpression(R"((?m)^\s*soluciones\s*=.*)")).toUtf8();
        return writeNewFolder(folder, files);
    });
}

Result<void> startCourse(const QString& folder) {
    const QDir model(":/new_course");
    QMap<QString, QByteArray> files;
    for (QDirIterator file(model.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        files[model.relativeFilePath(path)] = readBytes(path).value();
    }
    files["curso.toml"] = withIdOf(folder, files["curso.toml"]);
    return writeNewFolder(folder, files);
}

} // namespace cuaderno
