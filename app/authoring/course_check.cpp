#include "authoring/course_check.h"

#include "authoring/course_files.h"
#include "authoring/figure_painter.h"
#include "explain/explanation.h"
#include "session/blocking.h"

#include <QDirIterator>

namespace cuaderno {
namespace {

/// Looks in the course's subfolders and in those of its programs. The course's top level is its author's.
QList<FileProblem> findOrphans(const Course& course) {
    const QSet<QString> used = filesForLearners(course) + filesForTeachers(course);
    std::set<QString> folders;
    for (const QFileInfo& folder : QDir(course.folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders.insert(folder.filePath());
    for (const Chapter& chapter : course.chapters) folders.insert(QFileInfo(chapter.programFile).path());
    folders.erase(course.folder);
    std::set<QString> orphans;
    for (const QString& folder : folders) {
        for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const bool isBackup = file.next().endsWith('~');
            if (!isBackup && !used.contains(file.filePath())) orphans.insert(file.filePath());
        }
    }
    QList<FileProblem> problems;
    for (const QString& orphan : orphans)
        problems += {orphan, 0, QObject::tr("nothing in the course uses this file; link to it or remove it")};
    return problems;
}

/// The figures of all pages are painted together, once they are known.
struct Gallery {
    QList<Figure> figures;
    QStringList textFiles;
};

QList<FileProblem> checkText(const Page& page, const Lesson& lesson, Gallery& gallery) {
    gallery.figures += lesson.figures;
    gallery.textFiles += QStringList(lesson.figures.size(), page.textFile);
    return lesson.problems;
}

QList<FileProblem> checkFigures(const Gallery& gallery) {
    QList<FileProblem> problems;
    for (qsizetype index = 0; const Result<QByteArray>& painted : paintAll(gallery.figures)) {
        if (!painted)
            problems += {gallery.textFiles[index], gallery.figures[index].line, painted.error().text()};
        ++index;
    }
    return problems;
}

QList<FileProblem> checkTexts(const Course& course, const Chapter& chapter, Gallery& gallery) {
    const Lesson lesson = renderLesson(course, chapter, Markup());
    QList<FileProblem> problems = checkText(chapter, lesson, gallery);
    for (const Exercise& exercise : chapter.exercises) {
        problems += checkText(exercise, renderLesson(course, exercise, Markup()), gallery);
        if (!lesson.linkedPages.contains(exercise.slug))
            problems += {chapter.textFile, 0,
                         QObject::tr("it has no link to an exercise; add [%1](%2)")
                             .arg(exercise.title,
                                  QFileInfo(chapter.textFile).dir().relativeFilePath(exercise.textFile))};
    }
    return problems;
}

QList<FileProblem> checkGame(const Chapter& chapter, Session& session) {
    const auto program = loadProgram(chapter.programFile);
    if (!program) return {program.error()};
    const auto demo = loadRecording(demoFileOf(chapter.programFile));
    if (!demo) return {demo.error()};

    session.open(*program, *demo, demo->demoLength());
    blockUntil([&] { return session.isSettled(); });

    QList<FileProblem> problems;
    const QDir folder = QFileInfo(chapter.programFile).dir();
    for (const Diagnostic& diagnostic : session.latest().diagnostics)
        problems +=
            {folder.filePath(QString::fromStdString(diagnostic.location.file)), diagnostic.location.line,
             explain(diagnostic) + " (" + QString::fromStdString(diagnostic.message) + ')'};
    return problems;
}

} // namespace

Findings checkCourse(const Course& course, const QList<const Chapter*>& chapters) {
    Findings findings = checkExercises(course, exercisesOf(chapters));
    QList<FileProblem>& problems = findings.problems;
    Gallery gallery;
    Session session;
    for (const Chapter* chapter : chapters) {
        if (&*std::ranges::find(course.chapters, chapter->number, &Chapter::number) != chapter)
            problems += {course.manifestFile(), chapter->manifestLine,
                         QObject::tr("another chapter has the same “%1”").arg("numero")};
        if (!parseOverlays(chapter->overlays))
            problems += {course.manifestFile(), chapter->manifestLine,
                         QObject::tr("the overlays are hitboxes, paths and timers")};
        problems += checkGame(*chapter, session);
        problems += checkTexts(course, *chapter, gallery);
    }
    problems += checkFigures(gallery);
    for (const Term& term : course.glossary) problems += renderTerm(course, term, Markup()).problems;
    // A file that a broken link meant to use is no orphan.
    if (problems.isEmpty() && chapters.size() == course.chapters.size()) problems = findOrphans(course);
    return findings;
}

} // namespace cuaderno
