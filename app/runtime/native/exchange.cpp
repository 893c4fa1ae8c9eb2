#include "runtime/native/exchange.h"

#include "protocol/channel.h"
#include "runtime/core/host.h"
#include "runtime/core/stage.h"
#include "runtime/lowering/lower.h"
#include "runtime/native/checkpoints.h"
#include "runtime/native/dialect.h"
#include "runtime/native/fault_context.h"
#include "runtime/native/heap.h"
#include "runtime/native/observer.h"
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
int sightsOrdered = 0;
bool keepsCheckpoints = false;
std::span<const InputEvent> pendingEvents;

// Never trimmed, so that the game's heap is the same however often we report.
std::vector<Diagnostic> warnings;
std::size_t warningsSent = 0;

void send(Report report) {
    report.frame = stage.frame;
    report.output = takeOutput();
    if (report.status != Status::Running) report.output += dialect::unsettledOutput();
    report.typing = lineBeingTyped();
    report.observations =
        takeObservations(report.status == Status::Running ? Stance::BetweenFrames : Stance::Running);
    report.diagnostics.insert(report.diagnostics.end(),
                              warnings.begin() + static_cast<std::ptrdiff_t>(warningsSent), warnings.end());
    warningsSent = warnings.size();
    if (!sendMessage(toApplication, std::move(report))) _exit(0);
}

void obey(const Jump& jump) {
    std::optional<int> frame = latestCheckpointUpTo(jump.frame);
    if (!jump.isNeeded && frame <= stage.frame) frame.reset();
    if (!sendMessage(toApplication, Jumped{frame})) _exit(0);
    if (frame) goToCheckpoint(*frame);
}

Advance awaitAdvance() {
    while (auto message = receiveMessage(fromApplication)) {
        if (auto* order = std::get_if<Advance>(&*message)) return std::move(*order);
        if (const auto* change = std::get_if<Forget>(&*message)) dropCheckpointsAfter(change->frame);
        if (const auto* jump = std::get_if<Jump>(&*message)) obey(*jump);
    }
    _exit(0);
}

void awaitOrder() {
    const HostScope scope;
    HostScope::recycleArena();
    const Advance& kept = *new Advance(awaitAdvance()); // freed with the arena
    keepsCheckpoints = kept.keepsCheckpoints;
    lastFrameOrdered = kept.frame;
    sightsOrdered = kept.sights;
    pendingEvents = kept.events;
    useInquiry(kept.inquiry);
}

/// The application has dropped what it had been told, and the arena holds what came after.
void resumeFromCheckpoint() {
    warningsSent = 0;
    retellOutput();
    restartObservations();
    awaitOrder();
}

} // namespace

void openChannel() {
    constexpr int outOfTheWay = 200;
    fromApplication = fcntl(STDIN_FILENO, F_DUPFD, outOfTheWay);
    toApplication = fcntl(STDOUT_FILENO, F_DUPFD, outOfTheWay);
    const int nothing = open("/dev/null", O_RDWR);
    if (nothing < 0) _exit(1);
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
    // The unwinder builds its index on first use, and that must not be in the arena.
    code.stack();
}

void tell(const Message& message) {
    const HostScope scope;
    const Scratch scratch;
    if (!sendMessage(toApplication, message)) _exit(0);
}

Sighting awaitSighting() {
    auto sighting = receive<Sighting>(fromApplication);
    if (!sighting) _exit(0);
    return std::move(*sighting);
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
    const int framesLeft = lastFrameOrdered - stage.frame;
    observeFrame(framesLeft);
    if (framesLeft < sightsOrdered) keepSight();
    while (frame > lastFrameOrdered) {
        {
            const HostScope scope;
            send(sightsOrdered > 0 ? Report{} : Report{.picture = lower(stage.completed)});
        }
        awaitOrder();
    }
    if (keepsCheckpoints && passCheckpoint(frame)) resumeFromCheckpoint();
    const auto later =
        std::ranges::find_if(pendingEvents, [frame](const InputEvent& event) { return event.frame > frame; });
    const std::span<const InputEvent> due(pendingEvents.begin(), later);
    pendingEvents = pendingEvents.subspan(due.size());
    return due;
}

SourceLocation host::locate(const void* site) {
    // A return address is just past the call that it belongs to.
    return codeMap->locate(reinterpret_cast<std::uintptr_t>(site) - 1);
}

void host::fail(Status status, Diagnostic diagnostic) {
    const HostScope scope;
    if (codeMap) addContext(diagnostic, *codeMap);
    reportFaults(status, {std::move(diagnostic)});
}

void host::warn(Diagnostic diagnostic) {
    if (warnings.size() == limits::diagnostics) return;
    if (diagnostic.location.line == 0) diagnostic.location = locateCaller(*codeMap);
    warnings.push_back(std::move(diagnostic));
}

} // namespace cuaderno::runtime
