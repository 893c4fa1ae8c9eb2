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

int buildOnce(const Toolchain& toolchain, const std::string& precompiled, bool warmUp, bool hasLandlock) {
    // A fresh fork spends much of its first build on page faults. A throwaway build takes them now.
    if (warmUp)
        compile(toolchain, {0, {{"warm_up.cpp", std::string(embedded::warm_up_cpp_in)}}}, precompiled, [] {});

    const auto request = receive<BuildRequest>(STDIN_FILENO);
    if (!request) return 1;
    if (request->question) {
        const BuildResult answered{
            request->serial, {}, {}, answer(toolchain, request->files, *request->question, precompiled)};
        return sendMessage(STDOUT_FILENO, answered) ? 0 : 1;
    }
    const auto result = compile(toolchain, *request, precompiled, [hasLandlock] {
        // The assembler's .incbin opens files behind the back of Clang's file system.
        if (!hasLandlock) sandbox::forbidOpeningFiles();
    });
    if (!result) return unusableHeader;
    return sendMessage(STDOUT_FILENO, *result) ? 0 : 1;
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

Worker::Worker(const Toolchain& toolchain, std::string precompiled, bool warmUp)
    : m_precompiled(std::move(precompiled)) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "socketpair");
    m_channel = ends[0];
    const bool hasLandlock = sandbox::hasLandlock();
    m_child.emplace(toolchain, ends[1],
                    [&] { return buildOnce(toolchain, m_precompiled, warmUp, hasLandlock); });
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
    sendMessage(m_channel, request);
}

std::optional<BuildResult> Worker::finish() {
    if (auto result = receive<BuildResult>(m_channel)) return result;
    const int status = m_child->wait();
    if (WIFEXITED(status) && WEXITSTATUS(status) == unusableHeader) return std::nullopt;
    return BuildResult{m_serial, {}, {causeOfDeath(status)}};
}

} // namespace cuaderno::compiler
