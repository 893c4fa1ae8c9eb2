#include "runtime/native/signals.h"

#include "runtime/core/host.h"
#include "runtime/core/stage.h"
#include "runtime/native/exchange.h"
#include "runtime/native/heap.h"
#include "sandbox/system_calls.h"

#include <csetjmp>
#include <csignal>
#include <cstring>
#include <sys/time.h>
#include <utility>

namespace cuaderno::runtime {
namespace {

constexpr std::chrono::milliseconds tick{100};

std::uintptr_t stackTop = 0;
sigjmp_buf* recoveryPoint = nullptr;

/// Counts CPU time, not the wall clock, so a slow or suspended machine never looks like a hang.
void onTick(int /*signal*/, siginfo_t* /*info*/, void* /*context*/) {
    static int frame = 0;
    static std::chrono::milliseconds spent{};
    if (HostScope::isActive()) return;
    const HostScope scope;
    spent = frame == stage.frame ? spent + tick : std::chrono::milliseconds{};
    frame = stage.frame;
    if (spent >= limits::frameTime) host::fail(Status::Hung, faults::hang(frame));
    const int savedErrno = errno;
    reportProgress();
    errno = savedErrno;
}

/// After a call through a bad pointer there is no code to unwind from, so step back to the call.
void undoWildCall(std::uintptr_t address, ucontext_t& context) {
    auto& registers = context.uc_mcontext.gregs;
    if (static_cast<std::uintptr_t>(registers[REG_RIP]) != address) return;
    survivingFaults([&] {
        registers[REG_RIP] =
            *reinterpret_cast<greg_t*>(registers[REG_RSP]) - 1; // NOLINT(performance-no-int-to-ptr)
        registers[REG_RSP] += sizeof(greg_t);
    });
}

Diagnostic memoryFault(const siginfo_t& info) {
    const auto address = reinterpret_cast<std::uintptr_t>(info.si_addr);
    if (address < limits::mebibyte && info.si_code != SI_KERNEL)
        return {Severity::Error, "null-pointer", "null pointer dereference"};
    if (address < stackTop && stackTop - address < limits::gameStack + limits::mebibyte)
        return {Severity::Error, "stack-overflow", "stack overflow"};
    return {Severity::Error, "bad-memory", "invalid memory access"};
}

Diagnostic forbiddenCall(int number) {
    const std::string name = sandbox::systemCallName(number);
    const auto isOneOf = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::find(names, name) != names.end();
    };
    const char* id = "blocked-call";
    if (isOneOf({"clone", "clone3", "fork", "vfork", "execve", "execveat", "pipe2"})) id = "blocked-process";
    if (isOneOf({"socket", "socketpair"})) id = "blocked-network";
    return {Severity::Error, id, "forbidden system call: " + name, {name}};
}

void onFault(int signal, siginfo_t* info, void* context) {
    if (recoveryPoint) siglongjmp(*recoveryPoint, 1);
    const HostScope scope;
    switch (signal) {
    case SIGSEGV:
    case SIGBUS:
        undoWildCall(reinterpret_cast<std::uintptr_t>(info->si_addr), *static_cast<ucontext_t*>(context));
        host::fail(Status::Crashed, memoryFault(*info));
    case SIGSYS: host::fail(Status::Blocked, forbiddenCall(info->si_syscall));
    case SIGXFSZ: host::fail(Status::Limit, faults::fileLimit());
    case SIGFPE:
        host::fail(Status::Crashed, {Severity::Error, "division-overflow", "integer division overflow"});
    case SIGABRT: host::fail(Status::Crashed, {Severity::Error, "abort", "the program aborted"});
    default:
        host::fail(Status::Crashed,
                   {Severity::Error, "crash", std::string("signal SIG") + sigabbrev_np(signal)});
    }
}

void handle(int signal, void (*handler)(int, siginfo_t*, void*)) {
    struct sigaction action{};
    action.sa_sigaction = handler;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART | SA_NODEFER;
    sigaddset(&action.sa_mask, SIGPROF);
    sigaction(signal, &action, nullptr);
}

} // namespace

void catchSignals() {
    // A stack of their own: the game's may be full, and must not be left with traces of ours.
    static std::array<std::byte, limits::mebibyte> handlerStack;
    const stack_t stack{handlerStack.data(), 0, handlerStack.size()};
    sigaltstack(&stack, nullptr);
    stackTop = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));

    for (const int signal : {SIGSEGV, SIGBUS, SIGSYS, SIGXFSZ, SIGFPE, SIGABRT, SIGILL, SIGTRAP})
        handle(signal, onFault);
    handle(SIGPROF, onTick);
    const timeval interval{0, std::chrono::microseconds(tick).count()};
    const itimerval timer{interval, interval};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

void survivingFaults(const std::function<void()>& work) {
    sigjmp_buf point;
    sigjmp_buf* const outer = std::exchange(recoveryPoint, &point);
    if (sigsetjmp(point, 0) == 0) work();
    recoveryPoint = outer;
}

} // namespace cuaderno::runtime
