// Times `cuaderno grade` on a class that has tried every exercise, beside g++ on the same programs.
#include "benchmarks.h"
#include "course/exercise.h"
#include "workspace/hand_in.h"

#include <QTemporaryDir>
#include <QtConcurrent>

#include <cstdio>

namespace cuaderno::benchmark {
namespace {

constexpr int learners = 30;

/// Two in three answers are right, and no two are the same text.
HandIn handInOf(int learner, const Course& course) {
    HandIn handIn{QString("Persona %1").arg(learner), course.id, QDateTime::currentDateTime()};
    for (const Exercise* exercise : exercisesOf(chaptersIn(course, {}).value())) {
        const Attempt kind =
            attemptKinds.at(static_cast<std::size_t>(learner + handIn.files.size()) % attemptKinds.size());
        const QString code = textOfAttempt(*exercise, filesOf(course, *exercise, kind).front()).value();
        handIn.files += {Workspace::idOfExercise(course.id, exercise->slug) + '/' +
                             QFileInfo(exercise->programFile).fileName(),
                         (code + QString("int persona = %1;\n").arg(learner)).toUtf8(), handIn.made};
    }
    return handIn;
}

/// On every core. It neither links the runtime nor plays, which favours g++.
double millisecondsForGcc(const HandIn& handIn, const QDir& folder) {
    QStringList sources;
    for (const HandIn::Entry& file : handIn.files)
        write(sources.emplace_back(folder.filePath(file.path)), file.bytes);
    return millisecondsFor([&] {
        QtConcurrent::blockingMap(sources, [](const QString& source) {
            run("g++", {"-std=c++20", "-w", "-fPIC", "-shared", "-I",
                        QString(CUADERNO_ROOT) + "/games/include", source, "-o", source + ".so"});
        });
    });
}

} // namespace

void grading(const Course& course) {
    const QTemporaryDir work;
    for (int learner = 0; learner < learners; ++learner)
        write(work.filePath(QString("class/%1.entrega").arg(learner)),
              encodeHandIn(handInOf(learner, course), {}).value());
    runCuaderno({"grade", work.filePath("class/0.entrega"), "--chapters", "0"}); // precompiles the headers

    const double ours = millisecondsFor(
        [&] { runCuaderno({"grade", work.filePath("class"), "--csv", work.filePath("marks.csv")}); });
    const HandIn sample = handInOf(0, course);
    const double gcc = millisecondsForGcc(sample, QDir(work.path())) * learners;
    std::printf("%lld programs: Cuaderno %.1f s, g++ %.0f s, ratio %.1f×\n", sample.files.size() * learners,
                ours / 1000, gcc / 1000, gcc / ours);
}

} // namespace cuaderno::benchmark
