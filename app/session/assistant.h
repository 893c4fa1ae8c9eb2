// Asks the editor's questions of a compiler of its own, so that they never delay or cancel a build.
#pragma once

#include "session/compiler.h"

#include <QTimer>

namespace cuaderno {

class Assistant : public QObject {
    Q_OBJECT

public:
    using Callback = std::function<void(const Answer&)>;

    Assistant();

    /// An earlier question that is still open gets no answer.
    void ask(std::vector<File> sources, Question question, Callback done);
    void cancel() { m_done = nullptr; }
    bool isBusy() const { return m_done != nullptr; }

private:
    /// It is kept only while the learner is typing.
    std::optional<Compiler> m_compiler;
    QTimer m_idle;
    Callback m_done;
};

} // namespace cuaderno
