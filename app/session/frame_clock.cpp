#include "session/frame_clock.h"

#include "protocol/frame.h"

namespace cuaderno {

FrameClock::FrameClock() {
    m_sinceCounted.start();
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        accumulate();
        schedule();
        emit ticked();
    });
}

void FrameClock::start() {
    m_due = 0;
    m_sinceCounted.start();
    schedule();
}

void FrameClock::setSpeed(double speed) {
    accumulate();
    m_speed = speed;
    if (m_timer.isActive()) schedule();
}

int FrameClock::takeDueFrames() {
    const double whole = std::floor(m_due);
    m_due -= whole;
    return static_cast<int>(std::min(whole, 4 * std::max(m_speed, 1.0)));
}

void FrameClock::accumulate() {
    m_due += static_cast<double>(m_sinceCounted.nsecsElapsed()) * 1e-9 * framesPerSecond * m_speed;
    m_sinceCounted.start();
}

void FrameClock::schedule() {
    const double frames = std::floor(m_due) + 1 - m_due;
    // At high speeds several frames go by for each one that a screen could show.
    const double wait = std::max(frames, m_speed - 1) / (framesPerSecond * m_speed);
    m_timer.start(static_cast<int>(std::ceil(wait * 1000)));
}

} // namespace cuaderno
