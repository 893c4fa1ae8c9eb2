// Plays beeps on the default audio device, or nowhere if there is none.
#pragma once

#include "protocol/observation.h"

#include <QThread>

namespace cuaderno {

class Speaker {
public:
    Speaker() = default;
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void play(const std::vector<Beep>& beeps);
    void hush();

private:
    class Output;

    /// A sound server can be slow to answer, and the window must not wait for it.
    QThread m_thread;
    Output* m_output = nullptr;
};

} // namespace cuaderno
