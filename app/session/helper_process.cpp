#include "session/helper_process.h"

#include "protocol/encoding.h"
#include "sandbox/channel_pair.h"
#include "session/nurseries.h"

#include <QCoreApplication>
#include <QTimer>

#include <csignal>
#include <sys/wait.h>

namespace cuaderno {
namespace {

/// Appends what has arrived, without waiting. False once the other side has gone.
bool readInto(QByteArray& bytes, int channel) {
    constexpr std::size_t largestRead = 256 * std::size_t{1024};
    static std::array<char, largestRead> buffer;
    const ssize_t size = recv(channel, buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (size > 0) bytes.append(buffer.data(), size);
    return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
}

} // namespace

struct HelperProcess::Fork {
    sandbox::ChannelPair channel;
    pid_t process = 0;

    /// Its id is the first thing that it sends. False if it may yet come.
    bool identify() {
        return process != 0 || recv(channel.ours(), &process, sizeof process, MSG_DONTWAIT) >= 0 ||
               errno != EAGAIN;
    }

    /// Keeps it until the kernel has reaped it.
    static void end(const std::shared_ptr<Fork>& fork) {
        const bool isGone = fork->identify() && (fork->process <= 0 || kill(fork->process, SIGKILL) != 0 ||
                                                 waitpid(fork->process, nullptr, WNOHANG) != 0);
        if (!isGone && QCoreApplication::instance())
            QTimer::singleShot(std::chrono::milliseconds(20), QCoreApplication::instance(),
                               [fork] { end(fork); });
    }
};

HelperProcess::HelperProcess(const QString& program, const QStringList& arguments, const QString& folder)
    : m_command(QStringList(QCoreApplication::applicationDirPath() + '/' + program) + arguments),
      m_fork(std::make_shared<Fork>()) {
    sandbox::ChannelPair& channel = m_fork->channel;
    nurseries::fork(m_command, channel.theirs(), folder);
    channel.closeTheirs();

    m_readable.setSocket(channel.ours());
    m_writable.setSocket(channel.ours());
    connect(&m_readable, &QSocketNotifier::activated, this, &HelperProcess::readMessages);
    connect(&m_writable, &QSocketNotifier::activated, this, &HelperProcess::writeMessages);
    m_readable.setEnabled(true);
    // Queued, since our owner has not connected to us yet.
    if (channel.ours() < 0) QTimer::singleShot(0, this, [this] { lose("too many open files"); });
}

HelperProcess::~HelperProcess() {
    stop();
}

qint64 HelperProcess::processId() const {
    return m_fork ? m_fork->process : 0;
}

void HelperProcess::send(const Message& message) {
    if (!m_fork) return;
    m_unwritten += QByteArray::fromStdString(encode(message));
    writeMessages();
}

void HelperProcess::stop() {
    m_readable.setEnabled(false);
    m_writable.setEnabled(false);
    if (m_fork) Fork::end(std::exchange(m_fork, nullptr));
}

void HelperProcess::writeMessages() {
    const ssize_t written = ::send(m_fork->channel.ours(), m_unwritten.constData(),
                                   static_cast<std::size_t>(m_unwritten.size()), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (written >= 0 || errno != EAGAIN) m_unwritten.remove(0, written >= 0 ? written : m_unwritten.size());
    m_writable.setEnabled(!m_unwritten.isEmpty());
}

void HelperProcess::readMessages() {
    if (!m_fork->identify()) return;
    if (!readInto(m_unread, m_fork->channel.ours())) {
        const QString said = nurseries::takeComplaint(m_command);
        return lose(said.isEmpty() ? "the process ended unexpectedly" : said);
    }
    while (m_fork && static_cast<std::size_t>(m_unread.size()) >= headerBytes) {
        const std::string_view unread(m_unread.data(), static_cast<std::size_t>(m_unread.size()));
        const auto size = bodySize(unread);
        if (size && unread.size() < headerBytes + *size) return;
        const auto message = size ? decode(unread.substr(headerBytes, *size)) : std::nullopt;
        if (!size || !message) {
            lose("the process sent a malformed message");
            return;
        }
        m_unread.remove(0, qsizetype{headerBytes} + static_cast<qsizetype>(*size));
        emit received(*message);
    }
}

void HelperProcess::lose(const QString& cause) {
    stop();
    emit lost(cause);
}

} // namespace cuaderno
