#include "packaging/health.h"

#include "course/course.h"
#include "files/file_io.h"
#include "files/installation.h"
#include "sandbox/file_access.h"
#include "sandbox/system_calls.h"
#include "session/blocking.h"
#include "session/session.h"
#include "site/api_reference.h"
#include "site/web_game.h"
#include "workspace/workspace.h"

#include <QFontDatabase>
#include <QLibraryInfo>
#include <QTemporaryFile>

#include <sys/wait.h>
#include <unistd.h>

namespace cuaderno {
namespace {

using enum Finding::State;

constexpr auto smallGame =
    "#include <juego.h>\n#include <string>\n"
    "int main() { while (siguienteFotograma()) dibujarTexto(0, 0, std::to_string(1)); }";
constexpr auto smallListing = "#include <allegro.h>\nint main() { return allegro_init(); }";

Program programOf(const char* source) {
    return {{{"doctor.cpp", source}}, {}};
}

Finding lacking(const QString& subject, const QString& cause, const QString& packages) {
    return {Missing, subject, cause + '\n' + QObject::tr("It needs: %1").arg(packages)};
}

Finding ownFiles() {
    const QString subject = QObject::tr("Cuaderno's own files");
    QStringList absent = ownParts();
    absent.removeIf([](const QString& part) { return QFileInfo::exists(part); });
    if (const auto reference = loadApiReference(); !reference) absent += reference.error().file;
    if (absent.isEmpty()) return {Fine, subject, sharedPath({})};
    return {Missing, subject, absent.join('\n') + '\n' + QObject::tr("Install Cuaderno again.")};
}

Finding ownCourse() {
    const auto course = loadCourse(ownCourseFolder());
    return {course ? Fine : Missing, QObject::tr("The course"),
            course ? course->folder : course.error().text()};
}

Finding writable(const QString& subject, const QString& folder) {
    // Looking must not leave a workspace behind.
    QString existing = folder;
    while (!QFileInfo::exists(existing)) existing = QFileInfo(existing).absolutePath();
    QTemporaryFile probe(existing + "/.cuaderno-XXXXXX");
    if (probe.open() && probe.putChar('\n') && probe.flush()) return {Fine, subject, folder};
    return {Missing, subject, cannotWrite(folder, probe.errorString()).value().text()};
}

Finding plays(const QString& subject, const char* source, const QString& packages) {
    Session session;
    session.open(programOf(source), {}, 1);
    blockUntil([&] { return session.isSettled(); });
    const RunState& run = session.latest();
    if (!isFault(run.status)) return {Fine, subject};
    return lacking(subject,
                   run.diagnostics.empty() ? QString()
                                           : QString::fromStdString(run.diagnostics.front().message),
                   packages);
}

Finding webTools() {
    const QString subject = QObject::tr("Games for the web");
    const WebModule module = buildWebModuleAfresh(programOf(smallGame));
    if (module) return {Fine, subject};
    return lacking(subject, module.error(),
                   "clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libclang-rt-19-dev-wasm32 binaryen");
}

Finding fonts() {
    const QString subject = QObject::tr("Fonts");
    QStringList absent{"Inter", "DejaVu Sans Mono", "DejaVu Serif"};
    absent.removeIf([](const QString& family) { return QFontDatabase::hasFamily(family); });
    if (absent.isEmpty()) return {Fine, subject};
    return lacking(subject, absent.join(", "), "fonts-inter fonts-dejavu-core");
}

Finding translations() {
    const QString subject = QObject::tr("Qt's dialogs in Spanish");
    const QDir folder(QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    for (const char* file : {"qtbase_es.qm", "qscintilla_es.qm"}) {
        if (!folder.exists(file))
            return lacking(subject, folder.filePath(file), "qt6-translations-l10n libqscintilla2-qt6-l10n");
    }
    return {Fine, subject};
}

Finding display() {
    const QString subject = QObject::tr("Display");
    if (!hasDisplay()) return {Limited, subject, QObject::tr("there is none, so only the commands work")};
    return {Fine, subject, qEnvironmentVariable("DISPLAY", qEnvironmentVariable("WAYLAND_DISPLAY"))};
}

/// In a child, since a filter can never be taken off.
bool acceptsOurFilter() {
    const pid_t child = fork();
    if (child == 0) {
        try {
            sandbox::restrictSystemCalls(sandbox::FileCalls::None);
            _exit(0);
        } catch (const std::system_error&) {
            _exit(1);
        }
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

Finding seccomp() {
    const QString subject = QObject::tr("Confinement by seccomp");
    if (acceptsOurFilter())
        return {Fine, subject, QObject::tr("active; a program has no network and starts no process")};
    return {Missing, subject, QObject::tr("this kernel refuses it, so no program is compiled or run")};
}

Finding landlock() {
    const QString subject = QObject::tr("Confinement by Landlock");
    if (sandbox::hasLandlock())
        return {Fine, subject, QObject::tr("active; a program opens only its own files")};
    return {Limited, subject,
            QObject::tr("this kernel lacks it, so a program opens no file, not even its own")};
}

} // namespace

void examineInstallation(const std::function<void(const Finding&)>& report) {
    report(ownFiles());
    report(ownCourse());
    report(writable(QObject::tr("Folder for your work"), Workspace::defaultFolder()));
    report(writable(QObject::tr("Folder for caches"), QDir::cleanPath(cacheFolder({}))));
    report(writable(QObject::tr("Temporary folder"), QDir::tempPath()));
    report(fonts());
    report(translations());
    report(display());
    const Finding filter = seccomp();
    report(filter);
    report(landlock());
    // The rest would fail too, and blame a package.
    if (filter.state == Missing) return;
    report(plays(QObject::tr("Games in C++"), smallGame, "clang-19 g++"));
    report(plays(QObject::tr("Listings for Allegro 4"), smallListing, "liballegro4-dev"));
    report(webTools());
}

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

} // namespace cuaderno
