// The resident compiler: cuaderno-compiler CACHE_FOLDER editing|checking|grading|web. Reads requests on
// standard input and answers the newest one on standard output.
#include "compiler/code_cache.h"
#include "compiler/huge_pages.h"
#include "compiler/old_habits.h"
#include "compiler/worker_pool.h"
#include "protocol/channel.h"
#include "sandbox/nursery.h"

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
        : m_isEditing(purpose == "editing"), m_target(purpose == "web" ? Target::Web : Target::Native),
          m_cacheFolder(cacheFolder), m_toolchain(cacheFolder, m_target, Dialect::Juego, {}) {
        if (purpose == "grading") moveCodeToHugePages();
        if (m_target == Target::Native) warmUp(m_toolchain);
    }

    void serve() {
        sandbox::serveForks();
        while (auto request = receive<BuildRequest>(STDIN_FILENO)) {
            if (request->files.empty() || newerRequestArrives(0)) continue;
            // The web has none of what classic programs need, and the formatter must see the text as it is.
            const bool isAsWritten = m_target == Target::Web ||
                                     (request->question && request->question->kind == Question::Kind::Format);
            const Dialect dialect = isAsWritten ? Dialect::Juego : dialectOf(request->files);
            const MendedListing listing(std::move(request->files), dialect);
            request->files = listing.sources();
            chooseToolchain(dialect, request->files);

            auto result = answer(*request);
            if (result) {
                for (Diagnostic& diagnostic : result->diagnostics) listing.restore(diagnostic);
                sendMessage(STDOUT_FILENO, std::move(*result));
            }
            // The replay that follows a build needs the processor more than the next worker does.
            constexpr int replayHeadStart = 5;
            if (m_isEditing && !newerRequestArrives(replayHeadStart)) m_workers.prepareSpare();
            m_workers.dismiss();
        }
    }

private:
    void chooseToolchain(Dialect dialect, const std::vector<File>& sources) {
        Names ownNames = dialect == Dialect::Juego ? Names() : ownNamesIn(sources);
        if (m_toolchain.suits(dialect, ownNames)) return;
        m_toolchain = Toolchain(m_cacheFolder, m_target, dialect, std::move(ownNames));
        m_workers.clear();
    }

    /// Nothing if a newer request has come.
    std::optional<BuildResult> answer(const BuildRequest& request) {
        const bool mayReuse = m_target == Target::Native && m_toolchain.dialect() == Dialect::Juego &&
                              !request.question && request.files.size() == 1;
        Plan plan = mayReuse ? m_code.planFor(request.files.front().bytes) : Plan();
        auto outcome = run({request, plan.omissions});
        if (outcome && !plan.isSettledBy(*outcome)) {
            plan.omitNothing();
            outcome = run({request});
        }
        if (!outcome) return std::nullopt;

        BuildResult result{request.serial, {}, outcome->diagnostics, std::move(outcome->answer)};
        try {
            if (outcome->webObject) result.module = {std::move(*outcome->webObject)};
            if (outcome->object) result.module = m_code.complete(std::move(plan), std::move(*outcome));
        } catch (const std::exception& error) {
            result.diagnostics.push_back({Severity::Error, "link-error", error.what()});
        }
        return result;
    }

    std::optional<Outcome> run(const Job& job) {
        return m_workers.run(job, [](int worker) { return !newerRequestArrives(-1, worker); });
    }

    bool m_isEditing;
    Target m_target;
    std::string m_cacheFolder;
    Toolchain m_toolchain;
    /// Programs and their checks come with several preambles in turn.
    WorkerPool m_workers{m_toolchain, m_cacheFolder, m_isEditing ? 2U : 6U};
    CodeCache m_code;
};

} // namespace
} // namespace cuaderno::compiler

int main(int argc, char** argv) try {
    if (argc != 3)
        throw std::invalid_argument("usage: cuaderno-compiler CACHE_FOLDER editing|checking|grading|web");
    std::signal(SIGPIPE, SIG_IGN);
    cuaderno::compiler::Server(argv[1], argv[2]).serve();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
