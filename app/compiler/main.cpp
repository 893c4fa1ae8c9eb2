// The resident compiler: cuaderno-compiler CACHE_FOLDER editing|grading|web. Reads requests on standard input
// and answers the newest one on standard output.
#include "compiler/header_cache.h"
#include "compiler/preamble.h"
#include "compiler/worker.h"
#include "protocol/channel.h"

#include <array>
#include <csignal>
#include <iostream>
#include <poll.h>
#include <unistd.h>

namespace cuaderno::compiler {
namespace {

/// Waits up to `milliseconds`, or for ever if that is negative, for a request or for `other`.
bool newerRequestArrives(int milliseconds, int other = -1) {
    std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN, 0}, {other, POLLIN, 0}}};
    while (poll(watched.data(), watched.size(), milliseconds) < 0 && errno == EINTR) {
    }
    return watched[0].revents != 0;
}

class Server {
public:
    Server(const std::string& cacheFolder, std::string_view purpose)
        : m_isEditing(purpose == "editing"),
          m_toolchain(cacheFolder, purpose == "web" ? Target::Web : Target::Native),
          m_headers(m_toolchain, cacheFolder) {}

    void serve() {
        while (const auto request = receive<BuildRequest>(STDIN_FILENO)) {
            if (request->files.empty() || newerRequestArrives(0)) continue;
            const std::string precompiled = m_headers.precompiled(preambleOf(request->files.front().bytes));
            if (!newerRequestArrives(0)) answer(*request, precompiled);
        }
    }

private:
    void answer(const BuildRequest& request, const std::string& precompiled) {
        std::unique_ptr<Worker> worker = std::move(m_spare);
        if (!worker || worker->precompiled() != precompiled || worker->hasDied())
            worker = std::make_unique<Worker>(m_toolchain, precompiled,
                                              m_isEditing ? Duty::OneBuild : Duty::ManyBuilds);
        worker->start(request);
        if (newerRequestArrives(-1, worker->descriptor())) return;

        const auto result = worker->finish();
        if (!result) {
            std::error_code ignored;
            std::filesystem::remove(precompiled, ignored);
            answer(request, {});
            return;
        }
        // Its limits count all its builds, so only a fresh one can say that this program is past them.
        if (worker->wasWornOut()) return answer(request, precompiled);
        sendMessage(STDOUT_FILENO, *result);
        if (!m_isEditing) {
            m_spare = std::move(worker);
            return;
        }

        // The replay that follows a build needs the processor more than the next worker does.
        constexpr int replayHeadStart = 5;
        if (!newerRequestArrives(replayHeadStart))
            m_spare = std::make_unique<Worker>(m_toolchain, precompiled, Duty::OneWarmBuild);
    }

    bool m_isEditing;
    Toolchain m_toolchain;
    HeaderCache m_headers;
    std::unique_ptr<Worker> m_spare;
};

} // namespace
} // namespace cuaderno::compiler

int main(int argc, char** argv) try {
    if (argc != 3) throw std::invalid_argument("usage: cuaderno-compiler CACHE_FOLDER editing|grading|web");
    std::signal(SIGPIPE, SIG_IGN);
    cuaderno::compiler::Server(argv[1], argv[2]).serve();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
