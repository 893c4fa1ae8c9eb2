// Makes a lesson's figures when they are asked for, and keeps the painted ones on disk by content.
#pragma once

#include "course/lesson.h"
#include "render/overlays.h"
#include "session/session.h"

#include <deque>

namespace cuaderno {

class FigurePainter : public QObject {
    Q_OBJECT

public:
    /// The bytes of an SVG or a PNG.
    using Callback = std::function<void(const Result<QByteArray>&)>;

    FigurePainter();

    /// Calls back at once unless the figure has to be painted.
    void request(const Figure& figure, Callback done);
    /// No earlier request calls back after this.
    void cancelAll();

private:
    struct Job {
        Figure figure;
        Program program;
        Recording recording;
        Overlays overlays;
        QString cacheFile;
        Callback done;
    };

    static Result<Job> prepare(const Figure& figure);
    void startNext();
    void finishFirst();

    std::deque<Job> m_jobs;
    /// A second compiler is kept only while there is work for it.
    std::unique_ptr<Session> m_session;
    QTimer m_idle;
};

/// On every core. For commands, which have no window to keep responsive: it blocks until it is done.
QList<Result<QByteArray>> paintAll(const QList<Figure>& figures);

} // namespace cuaderno
