#include "authoring/course_check.h"

#include "authoring/figure_painter.h"
#include "explain/explanation.h"

#include <QEventLoop>

namespace cuaderno {
namespace {

QList<FileProblem> checkText(const Course& course, const Chapter& chapter, FigurePainter& figures) {
    const Lesson lesson = renderLesson(course, chapter, Markup());
    QList<FileProblem> problems = lesson.problems;
    for (const Figure& figure : lesson.figures) {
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
    for (const Chapter& chapter : course.chapters) {
        if (!parseOverlays(chapter.overlays))
            problems += {course.manifestFile(), chapter.manifestLine,
                         QObject::tr("the overlays are hitboxes, paths and timers")};
        problems += checkGame(chapter, session);
        problems += checkText(course, chapter, figures);
    }
    return problems;
}

} // namespace cuaderno
