// Decides when an edit runs, from how it came about.
#pragma once

#include "session/session.h"

namespace cuaderno {

class EditPacer : public QObject {
    Q_OBJECT

public:
    enum class Gesture : std::uint8_t {
        Typing,   ///< At once, cancelling the build before it; but a burst of keys waits for its end.
        Dragging, ///< As soon as the build before it is on show, so that the game moves during the drag.
    };

    explicit EditPacer(const Session& session);

    void note(Gesture gesture);
    /// What was waiting has run, or never will.
    void cancel();

    /// While an accent is half typed, nothing is built.
    void setComposing(bool isComposing);
    bool isComposing() const { return m_isComposing; }
    /// Whether a line is being typed. Until the learner pauses or leaves it, it is no mistake.
    bool isTyping() const { return m_typing.isActive(); }
    void finishTyping();

signals:
    void due();
    void typingEnded();

private:
    void release();

    const Session& m_session;
    QTimer m_debounce;
    QTimer m_typing;
    bool m_isDragWaiting = false;
    bool m_isComposing = false;
};

} // namespace cuaderno
