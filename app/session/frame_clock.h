// Turns real time into frames to play.
#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace cuaderno {

class FrameClock : public QObject {
    Q_OBJECT

public:
    FrameClock();

    void start();
    void stop() { m_timer.stop(); }
    /// 1 is sixty frames a second.
    void setSpeed(double speed);
    double speed() const { return m_speed; }

    /// The frames that have fallen due since the last call. After a stall, such as a suspended laptop,
    /// the game goes on from where it was instead of leaping ahead.
    int takeDueFrames();

signals:
    void ticked();

private:
    void accumulate();
    void schedule();

    QTimer m_timer;
    QElapsedTimer m_sinceCounted;
    double m_due = 0;
    double m_speed = 1;
};

} // namespace cuaderno
