#include "runtime/native/exchange.h"

#include "protocol/channel.h"
#include "runtime/core/host.h"
#include "runtime/core/stage.h"
#include "runtime/lowering/lower.h"
#include "runtime/native/heap.h"
#include "runtime/native/signals.h"
#include "runtime/native/streams.h"

#include <fcntl.h>
#include <unistd.h>

namespace cuaderno::runtime {
namespace {

int fromApplication = -1;
int toApplication = -1;
const CodeMap* codeMap = nullptr;

// The order being carried out. Its events live in the host's arena.
int lastFrameOrdered = 0;
std::span<const InputEvent> pendingEvents;

// Never trimmed, so that the game's heap is the same however often we report.
std::vector<Diagnostic> warnings;
std::size_t warningsSent = 0;

void send(Report report) {
    report.frame = stage.frame;
    report.output = takeOutput();
    report.typing = lineBeingTyped();
    report.diagnostics.insert(report.diagnostics.end(),
                              warnings.begin() + static_cast<std::ptrdiff_t>(warningsSent), warnings.end());
    warningsSent = warnings.size();
    if (!sendMessage(toApplication, std::move(report))) _exit(0);
}

void awaitOrder() {
    const HostScope scope;
    HostScope::recycleArena();
    auto order = receive<Advance>(fromApplication);
    if (!order) _exit(0);
    lastFrameOrdered = order->frame;
    pendingEvents = *new std::vector(std::move(order->events)); // freed with the arena
}

SourceLocation callerLocation() {
    SourceLocation location;
    // A wrecked stack can fault the unwinder itself. The report then goes without a line.
    if (codeMap) survivingFaults([&] { location = codeMap->locateCaller(); });
    return location;
}

} // namespace

void openChannel() {
    constexpr int outOfTheWay = 200;
    fromApplication = fcntl(STDIN_FILENO, F_DUPFD, outOfTheWay);
    toApplication = fcntl(STDOUT_FILENO, F_DUPFD, outOfTheWay);
    const int nothing = open("/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    dup2(nothing, STDERR_FILENO);
    close(nothing);
}

Launch awaitLaunch() {
    auto launch = receive<Launch>(fromApplication);
    if (!launch) _exit(0);
    awaitOrder();
    return std::move(*launch);
}

void useCodeMap(const CodeMap& code) {
    codeMap = &code;
}

void reportProgress() {
    const HostScope scope;
    sendMessage(toApplication, Progress{stage.frame});
}

void reportFinished() {
    const HostScope scope;
    send({.status = Status::Finished, .picture = lower(finalScene())});
    _exit(0);
}

void reportFaults(Status status, std::vector<Diagnostic> faults) {
    const HostScope scope;
    Report report{.status = status, .diagnostics = std::move(faults)};
    if (stage.completed.frame > 0) survivingFaults([&] { report.picture = lower(stage.completed); });
    send(std::move(report));
    _exit(0);
}

std::span<const InputEvent> host::awaitFrame(int frame) {
    while (frame > lastFrameOrdered) {
        {
            const HostScope scope;
            send({.picture = lower(stage.completed)});
        }
        awaitOrder();
    }
    const auto later =
        std::ranges::find_if(pendingEvents, [frame](const InputEvent& event) { return event.frame > frame; });
    const std::span<const InputEvent> due(pendingEvents.begin(), later);
    pendingEvents = pendingEvents.subspan(due.size());
    return due;
}

void host::fail(Status status, Diagnostic diagnostic) {
    const HostScope scope;
    if (diagnostic.location.line == 0) diagnostic.location = callerLocation();
    reportFaults(status, {std::move(diagnostic)});
}

void host::warn(Diagnostic diagnostic) {
    if (warnings.size() == limits::diagnostics) return;
    diagnostic.location = callerLocation();
    warnings.push_back(std::move(diagnostic));
}

} // namespace cuaderno::runtime
