#include "exercises/exam.h"

#include "files/file_io.h"

namespace cuaderno {

Result<Program> programOf(const Page& page, const QString& text) {
    const QFileInfo file(page.programFile);
    return gatherProgram({file.fileName().toStdString(), text.toStdString()}, file.dir());
}

Result<Exam> examOf(const Exercise& exercise, const QString& text) {
    const auto check = loadProgram(exercise.checkFile);
    if (!check) return tl::unexpected(check.error());
    return programOf(exercise, text).map([&](const Program& program) { return Exam{program, *check}; });
}

const Trial* Verdict::firstFailure() const {
    const auto found = std::ranges::find(trials, false, &Trial::passed);
    return found == trials.end() ? nullptr : &*found;
}

QString Verdict::headline() const {
    if (const Trial* failed = firstFailure()) return failed->title;
    switch (obstacle) {
    case Obstacle::ProgramDoesNotBuild: return QObject::tr("The program does not compile");
    case Obstacle::CheckDoesNotBuild: return QObject::tr("The exercise's check does not compile");
    case Obstacle::CheckStopped:
    case Obstacle::NoRoom: return QObject::tr("The check could not finish");
    case Obstacle::None: break;
    }
    return {};
}

QString Verdict::detail() const {
    return firstFailure() ? firstFailure()->failure : cause;
}

} // namespace cuaderno
