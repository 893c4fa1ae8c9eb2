#include "session/compiler.h"

#include "files/file_io.h"

#include <QDir>

namespace cuaderno {

Compiler::Compiler(Purpose purpose) : m_purpose(purpose) {
    startHelper();
}

void Compiler::build(std::vector<File> sources, std::optional<Question> question) {
    m_pending = BuildRequest{++m_serial, std::move(sources), std::move(question)};
    m_retriesLeft = 2;
    sendPending();
}

void Compiler::startHelper() {
    const QString cache = cacheFolder("headers");
    QDir().mkpath(cache);
    constexpr std::array purposes{"editing", "checking", "grading", "web"};
    m_helper.reset(new HelperProcess("cuaderno-compiler",
                                     {cache, purposes.at(static_cast<std::size_t>(m_purpose))}, "/"));
    connect(m_helper.get(), &HelperProcess::lost, this, &Compiler::retry);
    connect(m_helper.get(), &HelperProcess::received, this, [this](const Message& message) {
        if (const auto* result = std::get_if<BuildResult>(&message)) finish(*result);
    });
}

void Compiler::finish(const BuildResult& result) {
    if (!m_pending || result.serial != m_serial) return;
    m_pending.reset();
    emit built(result);
}

void Compiler::retry(const QString& cause) {
    if (!m_pending) return;
    if (m_retriesLeft-- == 0) {
        finish({m_serial, {}, {{Severity::Error, "compiler-unavailable", cause.toStdString()}}});
        return;
    }
    sendPending();
}

void Compiler::sendPending() {
    if (!m_helper->isAlive()) startHelper();
    if (m_pending) m_helper->send(*m_pending);
}

} // namespace cuaderno
