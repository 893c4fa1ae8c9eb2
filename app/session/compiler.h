// The application's handle on the resident compiler, which it starts again whenever it dies.
#pragma once

#include "session/helper_process.h"

namespace cuaderno {

class Compiler : public QObject {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t {
        Editing,  ///< The least wait for each build.
        Checking, ///< The least work for each.
        Grading,  ///< The same, and quicker for thousands at the cost of memory.
        Web,      ///< The module is a WebAssembly object, and nothing more.
    };

    explicit Compiler(Purpose purpose = Purpose::Editing);

    /// Cancels any earlier build, whose result then never comes.
    void build(std::vector<File> sources, std::optional<Question> question = {});
    bool isBuilding() const { return m_pending.has_value(); }

signals:
    void built(const cuaderno::BuildResult& result);

private:
    void startHelper();
    void sendPending();
    void finish(const BuildResult& result);
    void retry(const QString& cause);

    Purpose m_purpose;
    OwnedHelper m_helper;
    std::optional<BuildRequest> m_pending;
    std::uint32_t m_serial = 0;
    int m_retriesLeft = 0;
};

} // namespace cuaderno
