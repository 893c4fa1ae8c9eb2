#include "workbook/edit_pacer.h"

namespace cuaderno {

using namespace std::chrono_literals;

/// Longer than a held key's repeat, and too short to feel.
constexpr auto burstOfKeys = 40ms;

EditPacer::EditPacer(const Session& session) : m_session(session) {
    m_debounce.setSingleShot(true);
    m_debounce.setTimerType(Qt::PreciseTimer);
    connect(&m_debounce, &QTimer::timeout, this, &EditPacer::release);
    m_typing.setSingleShot(true);
    m_typing.setInterval(900ms);
    connect(&m_typing, &QTimer::timeout, this, &EditPacer::typingEnded);
    connect(&session, &Session::settled, this, [this] {
        if (m_isDragWaiting) m_debounce.start(0);
    });
}

void EditPacer::note(Gesture gesture) {
    if (gesture == Gesture::Typing) {
        const bool isInBurst =
            isTyping() && m_typing.intervalAsDuration() - m_typing.remainingTimeAsDuration() < burstOfKeys;
        m_typing.start();
        m_debounce.start(burstOfKeys);
        // One key may make several edits. Queued, this comes after them all but before the editor is painted.
        if (!isInBurst) QMetaObject::invokeMethod(this, &EditPacer::release, Qt::QueuedConnection);
    } else if (!std::exchange(m_isDragWaiting, true)) {
        // A value that hangs the game must not hold up the next one.
        m_debounce.start(m_session.isSettled() ? 0ms : 300ms);
    }
}

void EditPacer::cancel() {
    m_debounce.stop();
    m_isDragWaiting = false;
}

void EditPacer::setComposing(bool isComposing) {
    if (std::exchange(m_isComposing, isComposing) && !isComposing) m_debounce.start();
}

void EditPacer::finishTyping() {
    if (!isTyping()) return;
    m_typing.stop();
    emit typingEnded();
}

void EditPacer::release() {
    m_isDragWaiting = false;
    emit due();
}

} // namespace cuaderno
