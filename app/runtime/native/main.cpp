// The process that runs one game, once. It is forked from a nursery, confines itself to its working folder,
// then waits on standard input for a module.
#include "runtime/core/controls.h"
#include "runtime/core/host.h"
#include "runtime/core/pictures.h"
#include "runtime/core/stage.h"
#include "runtime/native/checks.h"
#include "runtime/native/clocks.h"
#include "runtime/native/dialect.h"
#include "runtime/native/exchange.h"
#include "runtime/native/heap.h"
#include "runtime/native/loader.h"
#include "runtime/native/memory_map.h"
#include "runtime/native/observer.h"
#include "runtime/native/signals.h"
#include "runtime/native/streams.h"
#include "sandbox/file_access.h"
#include "sandbox/nursery.h"
#include "sandbox/process.h"
#include "sandbox/system_calls.h"

#include <cstdlib>

using namespace cuaderno;
using namespace cuaderno::runtime;

namespace {

/// The diagnostic for a system that cannot confine a game, which then does not run.
std::optional<Diagnostic> confine() try {
    sandbox::limitMemoryGrowth(limits::gameMemory);
    sandbox::limitOpenFiles(limits::openFiles);
    sandbox::limitFileSize(limits::privateFolderBytes);
    const bool hasPrivateFolder = sandbox::restrictFileAccess({.writable = {"."}});
    sandbox::restrictSystemCalls(hasPrivateFolder ? sandbox::FileCalls::ReadWrite : sandbox::FileCalls::None);
    return std::nullopt;
} catch (const std::exception& error) {
    return Diagnostic{Severity::Error, "no-confinement", error.what()};
}

void onEndOfMain() {
    observeEnd(Stance::Returning);
}

[[noreturn]] void onExit(int status) {
    observeEnd(Stance::Running);
    std::exit(status);
}

Substitutes allSubstitutes() {
    Substitutes all{
        {mainEndsSymbol, addressOf(onEndOfMain)},
        {"exit", addressOf(onExit)},
        {"_exit", addressOf(reportFinished)},
        {"_Exit", addressOf(reportFinished)},
        {"quick_exit", addressOf(reportFinished)},
        {"atexit", addressOf(std::atexit)}, // glibc links it into each program, and exports it from none
    };
    all.merge(dialect::substitutes());
    all.merge(checkSubstitutes());
    all.merge(clockSubstitutes());
    all.merge(streamSubstitutes());
    return all;
}

} // namespace

int main() {
    const Substitutes substitutes = allSubstitutes();
    prepareArena();
    sandbox::serveForks();
    openChannel();
    openMemoryMap();
    redirectStreams();
    catchSignals();
    catchUncaughtExceptions();
    const auto refusal = confine();

    Launch launch = awaitLaunch();
    if (refusal) reportFaults(Status::Blocked, {*refusal});
    LoadedGame game = loadGame(launch.module, substitutes);
    if (!game.errors.empty()) reportFaults(Status::CompileError, std::move(game.errors));
    useCodeMap(game.code);
    startObserving(game.code);
    usePictures(launch.pictures);
    stage.seed = launch.seed;
    dialect::begin(game.code);
    for (const InputEvent& event : host::awaitFrame(0)) controls.apply(event);

    // Registered before anything of the game's, so it runs after the game's destructors.
    std::atexit(reportFinished);
    for (const auto initialize : game.initializers) initialize();
    std::string name = "juego";
    std::vector<char*> arguments{name.data()};
    for (std::string& argument : launch.arguments) arguments.push_back(argument.data());
    arguments.push_back(nullptr);
    std::exit(game.main(static_cast<int>(arguments.size()) - 1, arguments.data()));
}
