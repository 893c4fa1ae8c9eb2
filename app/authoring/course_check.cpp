#include "authoring/course_check.h"

#include "authoring/figure_painter.h"
#include "explain/explanation.h"

#include <QDirIterator>
#include <QEventLoop>

namespace cuaderno {
namespace {

/// A program uses its other files and its demo.
void noteUse(const QString& file, QSet<QString>& used) {
    used << file << demoFileOf(file);
    if (const auto program = loadProgram(file)) {
        for (const QString& path : pathsOf(*program, QFileInfo(file).dir())) used += path;
    }
}

/// Looks in the course's subfolders and in those of its programs. The course's top level is its author's.
QList<FileProblem> findOrphans(const Course& course, const QSet<QString>& used) {
    std::set<QString> folders;
    for (const QFileInfo& folder : QDir(course.folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders.insert(folder.filePath());
    for (const Chapter& chapter : course.chapters) folders.insert(QFileInfo(chapter.programFile).path());
    folders.erase(course.folder);
    std::set<QString> orphans;
    for (const QString& folder : folders) {
        for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            if (!used.contains(file.next())) orphans.insert(file.filePath());
        }
    }
    QList<FileProblem> problems;
    for (const QString& orphan : orphans)
        problems += {orphan, 0, QObject::tr("nothing in the course uses this file; link to it or remove it")};
    return problems;
}

QList<FileProblem> checkText(const Course& course, const Chapter& chapter, FigurePainter& figures,
                             QSet<QString>& used) {
    const Lesson lesson = renderLesson(course, chapter, Markup());
    used += chapter.textFile;
    for (const QString& file : lesson.listedFiles) used += file;
    QList<FileProblem> problems = lesson.problems;
    for (const Figure& figure : lesson.figures) {
        noteUse(figure.file, used);
        used += figure.recordingFile;
        if (const auto painted = figures.paintAndWait(figure); !painted)
            problems += {chapter.textFile, figure.line, painted.error().text()};
    }
    return problems;
}

QList<FileProblem> checkGame(const Chapter& chapter, Session& session) {
    const auto program = loadProgram(chapter.programFile);
    if (!program) return {program.error()};
    const auto demo = loadRecording(demoFileOf(chapter.programFile));
    if (!demo) return {demo.error()};

    QEventLoop loop;
    QObject::connect(&session, &Session::settled, &loop, &QEventLoop::quit);
    session.open(*program, *demo, demo->demoLength());
    loop.exec();

    QList<FileProblem> problems;
    const QDir folder = QFileInfo(chapter.programFile).dir();
    for (const Diagnostic& diagnostic : session.latest().diagnostics)
        problems +=
            {folder.filePath(QString::fromStdString(diagnostic.location.file)), diagnostic.location.line,
             explain(diagnostic) + " (" + QString::fromStdString(diagnostic.message) + ')'};
    return problems;
}

} // namespace

QList<FileProblem> checkCourse(const Course& course) {
    FigurePainter figures;
    Session session;
    QList<FileProblem> problems;
    QSet<QString> used;
    for (const Chapter& chapter : course.chapters) {
        noteUse(chapter.programFile, used);
        if (!parseOverlays(chapter.overlays))
            problems += {course.manifestFile(), chapter.manifestLine,
                         QObject::tr("the overlays are hitboxes, paths and timers")};
        problems += checkGame(chapter, session);
        problems += checkText(course, chapter, figures, used);
    }
    for (const Term& term : course.glossary) problems += renderTerm(course, term, Markup()).problems;
    // A file that a broken link meant to use is no orphan.
    return problems.isEmpty() ? findOrphans(course, used) : problems;
}

} // namespace cuaderno
