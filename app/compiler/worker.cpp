#include "compiler/worker.h"

#include "compiler/assistance.h"
#include "compiler/live_ast.h"
#include "compiler/web_build.h"
#include "embedded/warm_up.cpp.in.h"
#include "protocol/limits.h"
#include "sandbox/file_access.h"
#include "sandbox/nursery.h"
#include "sandbox/system_calls.h"

#include <csignal>
#include <poll.h>
#include <sys/wait.h>

namespace cuaderno::compiler {
namespace {

/// How a worker ends if the kernel will not confine it.
constexpr int unconfined = 3;

int work(const Toolchain& toolchain, const std::string& preamble, const std::string& precompiled) try {
    std::optional<LiveAst> headers;
    if (toolchain.target() == Target::Native) headers.emplace(toolchain, preamble, precompiled);
    const auto afterParsing = [hasLandlock = sandbox::hasLandlock()] {
        // The assembler's .incbin opens files behind the back of Clang's file system.
        if (!hasLandlock) sandbox::forbidOpeningFiles();
    };
    sandbox::serveForks();
    try {
        confineToCompiling();
    } catch (const std::system_error&) {
        return unconfined;
    }

    const auto job = receiveJob(STDIN_FILENO);
    if (!job) return 1;
    const auto& [serial, files, question] = job->request;
    Outcome outcome;
    if (!headers)
        outcome = compileForWeb(toolchain, files, precompiled, afterParsing);
    else if (question &&
             (question->kind == Question::Kind::Complete || question->kind == Question::Kind::Signature))
        outcome.answer.symbols = headers->complete(files, *question);
    else if (question)
        outcome.answer = answer(toolchain, files, *question, precompiled);
    else
        outcome = headers->compile(*job, afterParsing);
    _exit(send(STDOUT_FILENO, outcome) ? 0 : 1);
} catch (const std::exception&) {
    return 1;
}

Diagnostic causeOfDeath(int status) {
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU) {
        const std::string seconds = std::to_string(limits::compileTime.count());
        return {Severity::Error, timeLimitId, "compilation took more than " + seconds + " s", {seconds}};
    }
    if (WIFEXITED(status) && WEXITSTATUS(status) == unconfined)
        return {Severity::Error, "compiler-unavailable", "the kernel refuses to confine the compiler"};
    return {Severity::Error, "compiler-gave-up", "the compiler ran out of memory or stack, or crashed"};
}

} // namespace

HeaderProcess::HeaderProcess(const Toolchain& toolchain, const std::string& preamble, std::string precompiled)
    : m_precompiled(std::move(precompiled)),
      m_child(toolchain, m_channel.theirs(), [&] { return work(toolchain, preamble, m_precompiled); }) {
    m_channel.closeTheirs();
}

Worker::Worker(const HeaderProcess& headers) {
    sandbox::requestFork(headers.descriptor(), m_channel.theirs(), "/");
    m_channel.closeTheirs();
    if (pid_t process = 0; recv(descriptor(), &process, sizeof process, MSG_WAITALL) == sizeof process)
        m_child.emplace(process);
}

bool Worker::isReady() const {
    pollfd channel{descriptor(), POLLIN, 0};
    return m_child && poll(&channel, 1, 0) == 0;
}

void Worker::start(const Job& job) const {
    send(descriptor(), job);
}

Outcome Worker::finish() {
    if (auto outcome = receiveOutcome(descriptor())) return std::move(*outcome);
    // One that is still sending too much ends when it can send no more.
    shutdown(descriptor(), SHUT_RDWR);
    if (m_child) m_status = m_child->wait();
    return {{causeOfDeath(m_status)}};
}

bool Worker::wasKilled() const {
    return WIFSIGNALED(m_status) && WTERMSIG(m_status) == SIGKILL;
}

void warmUp(const Toolchain& toolchain) {
    LiveAst(toolchain, {}, {}).compile({{0, {{"warm_up.cpp", std::string(embedded::warm_up_cpp_in)}}}}, [] {
    });
}

} // namespace cuaderno::compiler
