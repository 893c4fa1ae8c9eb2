#include "session/assistant.h"

namespace cuaderno {

Assistant::Assistant() {
    m_idle.setSingleShot(true);
    m_idle.setInterval(std::chrono::minutes(1));
    connect(&m_idle, &QTimer::timeout, this, [this] {
        m_compiler.reset();
        cancel();
    });
}

void Assistant::ask(std::vector<File> sources, Question question, Callback done) {
    if (!m_compiler) {
        connect(&m_compiler.emplace(), &Compiler::built, this, [this](const BuildResult& result) {
            if (const Callback waiting = std::exchange(m_done, nullptr)) waiting(result.answer);
        });
    }
    m_done = std::move(done);
    m_compiler->build(std::move(sources), std::move(question));
    m_idle.start();
}

} // namespace cuaderno
