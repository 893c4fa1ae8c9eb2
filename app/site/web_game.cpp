#include "site/web_game.h"

#include "authoring/content_cache.h"
#include "files/file_io.h"
#include "files/installation.h"
#include "protocol/dialect.h"
#include "protocol/overlay_style.h"
#include "sandbox/process.h"
#include "session/blocking.h"
#include "session/compiler.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QtConcurrent>

namespace cuaderno {
namespace {

/// The error is the tool's own.
tl::expected<void, QString> runTool(const QString& tool, const QStringList& arguments,
                                    const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setChildProcessModifier([parent = static_cast<pid_t>(QCoreApplication::applicationPid())] {
        sandbox::dieWithParent(parent);
    });
    process.start(tool, arguments);
    if (!process.waitForStarted())
        return tl::unexpected(QObject::tr("%1 is not installed; see “cuaderno doctor”").arg(tool));
    constexpr int patienceMs = 5 * 60'000;
    if (process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit &&
        process.exitCode() == 0)
        return {};
    return tl::unexpected(QString(process.readAllStandardError()).section('\n', 0, 0));
}

QString explainLinkError(const QString& error) {
    if (error.contains("cuaderno_web_has_no_files"))
        return QObject::tr("It opens files, and a web page has none.");
    if (!error.contains("undefined symbol: ")) return error;
    return QObject::tr("It uses %1, which a web page does not have.")
        .arg(error.section("undefined symbol: ", 1));
}

WebModule link(const std::string& object) {
    const QTemporaryDir work;
    if (!work.isValid())
        return tl::unexpected(cannotWrite(QDir::tempPath(), work.errorString()).value().text());
    if (const auto saved = writeAtomically(work.filePath("game.o"), QByteArray::fromStdString(object));
        !saved)
        return tl::unexpected(saved.error().text());
    const QString memory = QString("-Wl,--stack-first,-z,stack-size=%1,--max-memory=%2")
                               .arg(limits::gameStack)
                               .arg(limits::gameMemory);
    return runTool(CUADERNO_CLANG,
                   {"--driver-mode=g++", "--target=wasm32-wasi", "-nostartfiles",
                    "-Wl,--no-entry,--strip-all,--export=cuaderno_play,--export=malloc", memory,
                    sharedPath("web_runtime.o"), "game.o", "-lwasi-emulated-process-clocks", "-o",
                    "game.wasm"},
                   work.path())
        .map_error(explainLinkError)
        .and_then([&] {
            return runTool("wasm-opt",
                           {"--asyncify", "--pass-arg=asyncify-imports@page.pause", "-O1",
                            "--enable-sign-ext", "game.wasm", "-o", "game.wasm"},
                           work.path());
        })
        .and_then([&] { return readBytes(work.filePath("game.wasm")).map_error(&FileProblem::text); })
        .map([](const QByteArray& wasm) { return qCompress(wasm, 9).mid(4); }); // less Qt's own header
}

QString onlyForDesktop(const QString& header) {
    return QObject::tr("It uses %1. Programs with Allegro, conio or the Windows console play only "
                       "on the desktop, in Cuaderno; for a web page, carry it over to juego.h.")
        .arg(header);
}

/// The web's compiler finds Debian's allegro.h, and only the linker would miss the library.
bool includesAllegro(const File& source) {
    return includes(source.bytes, "<allegro.h>") || includes(source.bytes, "\"allegro.h\"");
}

/// The header of a classic library that the web's compiler has missed, if that is the error.
QString desktopHeaderIn(const Diagnostic& error) {
    static const QStringList headers{"allegro.h", "winalleg.h", "conio.h", "conio2.h", "dos.h", "windows.h"};
    if (!error.id.starts_with("err_pp_file_not_found") || error.arguments.empty()) return {};
    const QString header = QString::fromStdString(error.arguments.front());
    return headers.contains(header, Qt::CaseInsensitive) ? header : QString();
}

tl::expected<std::string, QString> compile(Compiler& compiler, const Program& program) {
    if (std::ranges::any_of(program.sources, includesAllegro))
        return tl::unexpected(onlyForDesktop("allegro.h"));
    BuildResult result;
    const QObject receiver;
    QObject::connect(&compiler, &Compiler::built, &receiver,
                     [&](const BuildResult& built) { result = built; });
    compiler.build(program.sources);
    blockUntil([&] { return !compiler.isBuilding(); });
    if (result.module) return result.module->object;
    const auto error = std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity);
    const Diagnostic cause = error == result.diagnostics.end() ? Diagnostic{} : *error;
    if (const QString header = desktopHeaderIn(cause); !header.isEmpty())
        return tl::unexpected(onlyForDesktop(header));
    return tl::unexpected(QObject::tr("Line %1 does not compile for the web (%2).")
                              .arg(cause.location.line)
                              .arg(QString::fromStdString(cause.message)));
}

QJsonObject jsonOf(const Recording& demo) {
    QJsonArray events;
    for (const InputEvent& event : demo.events)
        events.append(QJsonArray{event.frame, static_cast<int>(event.kind), static_cast<int>(event.key),
                                 event.x, event.y, QString::fromStdString(event.text)});
    return {{"seed", qint64{demo.seed}}, {"length", demo.demoLength()}, {"events", events}};
}

} // namespace

QList<WebModule> buildWebModules(const QList<Program>& programs, const std::function<void()>& onEach) {
    // Compiling takes a small part of the time that linking does, so one compiler keeps every core busy.
    std::optional<Compiler> compiler;
    QHash<QString, QFuture<WebModule>> byContent;
    QList<QFuture<WebModule>> pending;
    for (const Program& program : programs) {
        const QString file = cacheFileFor("games", {program.sources, {}});
        if (byContent.contains(file)) {
            pending += byContent[file];
            continue;
        }
        if (const auto cached = readBytes(file)) {
            pending += QtFuture::makeReadyFuture(WebModule(*cached));
        } else {
            if (!compiler) compiler.emplace(Compiler::Purpose::Web);
            pending += QtConcurrent::run([file, object = compile(*compiler, program)] {
                return object.and_then(link).map([&](const QByteArray& module) {
                    keepInCache(file, module);
                    return module;
                });
            });
        }
        byContent[file] = pending.back();
    }
    QList<WebModule> modules;
    for (const QFuture<WebModule>& module : std::as_const(pending)) {
        modules += module.result();
        onEach();
    }
    return modules;
}

WebModule buildWebModuleAfresh(const Program& program) {
    Compiler compiler(Compiler::Purpose::Web);
    return compile(compiler, program).and_then(link);
}

QByteArray gameScript(const QByteArray& module, const Program& program,
                      const std::optional<Recording>& demo) {
    QJsonArray pictures;
    for (const File& picture : picturesOf(program))
        pictures.append(QJsonArray{QString::fromStdString(picture.name),
                                   QString(QByteArray::fromStdString(picture.bytes).toBase64())});
    QJsonArray keys;
    // Only juego.h's: a page must leave F5, Shift and the like to the browser.
    for (std::size_t key = 0; key < static_cast<std::size_t>(Key::Tab); ++key)
        keys += QString::fromStdString(nameOf(static_cast<Key>(key)));
    QJsonObject game{{"pictures", pictures},
                     {"keys", keys},
                     {"backing", qint64{overlay::backing}},
                     {"labelFontSize", overlay::labelFontSize}};
    if (demo) game["demo"] = jsonOf(*demo);
    return "const cuadernoGame = {module: \"" + module.toBase64() + "\", ..." +
           QJsonDocument(game).toJson(QJsonDocument::Compact).replace('<', "\\u003c") + "};\n";
}

} // namespace cuaderno
