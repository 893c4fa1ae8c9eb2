// cuaderno run: plays a program without a window, once or whenever it is saved.
#include "cli/command_line.h"
#include "cli/commands.h"
#include "cli/run_report.h"
#include "files/file_io.h"
#include "files/file_watcher.h"
#include "render/frame_painter.h"

namespace cuaderno::cli {
namespace {

void addOptions(CommandLine& line) {
    line.addRequiredArgument(QObject::tr("FILE"), QObject::tr("The C++ file to play."));
    line.addPositionalArgument("ARGS", QObject::tr("What its main receives."), "[-- ARGS...]");
    line.addOptions({
        {"frames", QObject::tr("How many frames to play."), "N", "600"},
        {"seed", QObject::tr("The seed of chance. By default the recording's, or 1."), "N"},
        {"input", QObject::tr("A recording of keys and mouse."), "REC"},
        {"shot", QObject::tr("Saves a picture of the last frame."), "PNG"},
        {"overlays", QObject::tr("What to draw over that picture: hitboxes,paths,timers."),
         QObject::tr("LIST")},
        {"json", QObject::tr("Prints the result as one line of JSON.")},
        {"variables", QObject::tr("Also prints the variables at the last frame.")},
        {"draws", QObject::tr("With --json, also prints the last frame's list of shapes.")},
        {"watch", QObject::tr("Plays again each time the file changes.")},
    });
}

} // namespace

int run(const QStringList& arguments) {
    CommandLine line(QObject::tr("Plays a program without a window, as fast as it can."));
    addOptions(line);
    line.read(arguments, arguments.contains("--") ? INT_MAX : 1);
    const QStringList ownArguments = line.positionalArguments().mid(1);
    const QString file = line.positionalArguments().front();
    const int frames = static_cast<int>(line.number("frames", limits::frames));
    const auto overlays = parseOverlays(line.value("overlays"));
    if (!overlays) throw UsageError{QObject::tr("--overlays takes any of hitboxes,paths,timers")};
    Recording recording =
        line.isSet("input") ? orUsageError(loadRecording(line.value("input"))) : Recording{};
    if (line.isSet("seed")) recording.seed = line.number("seed", std::numeric_limits<std::uint32_t>::max());
    Program program = orUsageError(loadProgram(file, ownArguments));

    Session session;
    session.inquire({.variables = line.isSet("variables")});
    QObject::connect(&session, &Session::settled, [&] {
        const RunState& state = session.latest();
        ExitStatus status = isFault(state.status) ? AtFault : Done;
        // The picture comes first: whoever reads the line may open it at once.
        if (line.isSet("shot") && state.picture) {
            writeAtomically(line.value("shot"), snapshotAsPng(*state.picture, *overlays))
                .map_error([&](const FileProblem& problem) {
                    printError(problem.text());
                    status = WrongUsage;
                });
        }
        const Extras extras{line.isSet("variables"), line.isSet("draws")};
        if (line.isSet("json"))
            printAsJson(state, extras);
        else
            printAsText(state, extras);
        if (!line.isSet("watch")) QCoreApplication::exit(status);
    });

    std::optional<FileWatcher> watcher;
    if (line.isSet("watch")) {
        watcher.emplace().watch(pathsOf(program, QFileInfo(file).dir()));
        QObject::connect(&*watcher, &FileWatcher::changed, [&] {
            const auto saved = loadProgram(file, ownArguments);
            if (!saved) printError(saved.error().text());
            if (!saved || *saved == program) return;
            program = *saved;
            session.open(program, recording, frames);
            watcher->watch(pathsOf(program, QFileInfo(file).dir()));
        });
    }
    session.open(program, recording, frames);
    return QCoreApplication::exec();
}

} // namespace cuaderno::cli
