#include "compiler/worker.h"

#include "compiler/assistance.h"
#include "compiler/compile.h"
#include "embedded/warm_up.cpp.in.h"
#include "protocol/channel.h"
#include "protocol/limits.h"
#include "sandbox/file_access.h"
#include "sandbox/system_calls.h"

#include <array>
#include <csignal>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace cuaderno::compiler {
namespace {

constexpr int unusableHeader = 3;

int buildOnce(const Toolchain& toolchain, const std::string& precompiled, Memory memory, bool hasLandlock) {
    const auto request = receive<BuildRequest>(STDIN_FILENO);
    if (!request) return 1;
    if (request->question) {
        const BuildResult answered{
            request->serial, {}, {}, answer(toolchain, request->files, *request->question, precompiled)};
        return sendMessage(STDOUT_FILENO, answered) ? 0 : 1;
    }
    const auto result = compile(toolchain, *request, precompiled, memory, [hasLandlock] {
        // The assembler's .incbin opens files behind the back of Clang's file system.
        if (!hasLandlock) sandbox::forbidOpeningFiles();
    });
    if (!result) return unusableHeader;
    return sendMessage(STDOUT_FILENO, *result) ? 0 : 1;
}

int work(const Toolchain& toolchain, const std::string& precompiled, Duty duty, bool hasLandlock) {
    if (duty == Duty::OneWarmBuild)
        compile(toolchain, {0, {{"warm_up.cpp", std::string(embedded::warm_up_cpp_in)}}}, precompiled,
                Memory::Left, [] {});
    // Without Landlock, a build ends by giving up the right to open files.
    if (duty != Duty::ManyBuilds || !hasLandlock)
        return buildOnce(toolchain, precompiled, Memory::Left, hasLandlock);
    int status = 0;
    while (status == 0) status = buildOnce(toolchain, precompiled, Memory::Freed, hasLandlock);
    return status;
}

Diagnostic causeOfDeath(int status) {
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU) {
        const std::string seconds = std::to_string(limits::compileTime.count());
        return {
            Severity::Error, "compile-time-limit", "compilation took more than " + seconds + " s", {seconds}};
    }
    return {Severity::Error, "compiler-gave-up", "the compiler ran out of memory or stack, or crashed"};
}

} // namespace

Worker::Worker(const Toolchain& toolchain, std::string precompiled, Duty duty)
    : m_precompiled(std::move(precompiled)) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "socketpair");
    m_channel = ends[0];
    const bool hasLandlock = sandbox::hasLandlock();
    m_child = std::make_unique<ConfinedChild>(
        toolchain, ends[1], [&] { return work(toolchain, m_precompiled, duty, hasLandlock); });
    close(ends[1]);
}

Worker::~Worker() {
    close(m_channel);
}

bool Worker::hasDied() const {
    pollfd channel{m_channel, POLLIN, 0};
    return poll(&channel, 1, 0) > 0;
}

void Worker::start(const BuildRequest& request) {
    m_serial = request.serial;
    ++m_builds;
    sendMessage(m_channel, request);
}

std::optional<BuildResult> Worker::finish() {
    if (auto result = receive<BuildResult>(m_channel)) return result;
    m_hasEnded = true;
    const int status = m_child->wait();
    if (WIFEXITED(status) && WEXITSTATUS(status) == unusableHeader) return std::nullopt;
    return BuildResult{m_serial, {}, {causeOfDeath(status)}};
}

} // namespace cuaderno::compiler
