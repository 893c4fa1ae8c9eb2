#include "session/nurseries.h"

#include "sandbox/channel_pair.h"
#include "sandbox/nursery.h"

#include <QFile>

#include <csignal>
#include <sys/wait.h>

namespace cuaderno::nurseries {
namespace {

struct Nursery {
    explicit Nursery(const QStringList& command) {
        std::vector<std::string> arguments;
        for (const QString& argument : command)
            arguments.push_back(QFile::encodeName(argument).toStdString());
        process = sandbox::startNursery(arguments, requests.theirs(), complaints.theirs());
        requests.closeTheirs();
        complaints.closeTheirs();
    }

    ~Nursery() {
        if (process > 0 && kill(process, SIGKILL) == 0) waitpid(process, nullptr, 0);
    }
    Nursery(const Nursery&) = delete;
    Nursery& operator=(const Nursery&) = delete;

    sandbox::ChannelPair requests;
    sandbox::ChannelPair complaints;
    pid_t process;
};

std::optional<Nursery>& nurseryOf(const QStringList& command) {
    static std::map<QStringList, std::optional<Nursery>> all;
    return all[command];
}

} // namespace

void fork(const QStringList& command, int channel, const QString& folder) {
    const auto ask = [&](const Nursery& nursery) {
        return sandbox::requestFork(nursery.requests.ours(), channel,
                                    QFile::encodeName(folder).toStdString());
    };
    std::optional<Nursery>& nursery = nurseryOf(command);
    if (!nursery || !ask(*nursery)) ask(nursery.emplace(command));
}

QString takeComplaint(const QStringList& command) {
    const std::optional<Nursery>& nursery = nurseryOf(command);
    if (!nursery) return {};
    QByteArray said(64 * qsizetype{1024}, Qt::Uninitialized);
    said.truncate(
        recv(nursery->complaints.ours(), said.data(), static_cast<std::size_t>(said.size()), MSG_DONTWAIT));
    return QString::fromUtf8(said.right(500)).trimmed();
}

} // namespace cuaderno::nurseries
