#include "authoring/figure_painter.h"

#include "authoring/content_cache.h"
#include "explain/explanation.h"
#include "files/file_io.h"
#include "render/frame_painter.h"
#include "session/blocking.h"

#include <QSvgRenderer>
#include <QtConcurrent>

namespace cuaderno {
namespace {

Result<QByteArray> readDrawing(const QString& path) {
    auto bytes = readBytes(path, limits::sourceBytes);
    if (bytes && !QSvgRenderer(*bytes).isValid()) return failure(path, QObject::tr("it is not a valid SVG"));
    return bytes;
}

Result<QString> cacheFileOf(const Figure& figure, const Program& program) {
    const auto recording = figure.recordingFile.isEmpty()
                               ? QByteArray()
                               : readBytes(figure.recordingFile, limits::recordingBytes);
    return recording.map([&](const QByteArray& bytes) {
        return cacheFileFor("figures", program,
                            QString("%1 %2\n").arg(figure.frame).arg(figure.overlays).toUtf8() + bytes);
    });
}

/// Nothing if it has to be painted. Any thread may ask.
std::optional<Result<QByteArray>> readyFigure(const Figure& figure) {
    if (figure.isDrawing()) return readDrawing(figure.file);
    const auto cached = loadProgram(figure.file)
                            .and_then(std::bind_front(cacheFileOf, figure))
                            .and_then([](const QString& file) { return readBytes(file); });
    return cached ? std::optional(cached) : std::nullopt;
}

} // namespace

FigurePainter::FigurePainter() {
    m_idle.setSingleShot(true);
    m_idle.setInterval(std::chrono::seconds(2));
    connect(&m_idle, &QTimer::timeout, this, [this] { m_session.reset(); });
}

Result<FigurePainter::Job> FigurePainter::prepare(const Figure& figure) {
    const auto overlays = parseOverlays(figure.overlays);
    if (!overlays) return failure(figure.file, QObject::tr("the overlays are hitboxes, paths and timers"));
    auto recording = figure.recordingFile.isEmpty() ? Recording{} : loadRecording(figure.recordingFile);
    if (!recording) return tl::unexpected(recording.error());
    const auto program = loadProgram(figure.file);
    return program.and_then(std::bind_front(cacheFileOf, figure)).map([&](const QString& cacheFile) {
        return Job{figure, *program, *recording, *overlays, cacheFile, {}};
    });
}

void FigurePainter::request(const Figure& figure, Callback done) {
    if (const auto ready = readyFigure(figure)) return done(*ready);
    auto job = prepare(figure);
    if (!job) return done(tl::unexpected(job.error()));

    job->done = std::move(done);
    m_jobs.push_back(std::move(*job));
    if (m_jobs.size() == 1) startNext();
}

void FigurePainter::cancelAll() {
    m_jobs.clear();
    startNext();
}

void FigurePainter::startNext() {
    if (m_jobs.empty()) return m_idle.start();
    m_idle.stop();
    if (!m_session) {
        m_session = std::make_unique<Session>();
        connect(m_session.get(), &Session::settled, this, &FigurePainter::finishFirst);
    }
    const Job& job = m_jobs.front();
    m_session->open(job.program, job.recording, job.figure.frame);
}

void FigurePainter::finishFirst() {
    if (m_jobs.empty()) return;
    const Job job = std::move(m_jobs.front());
    m_jobs.pop_front();
    const RunState run = m_session->latest();
    startNext();

    if (isFault(run.status) || !run.picture) {
        const Diagnostic cause = run.diagnostics.empty() ? Diagnostic{} : run.diagnostics.front();
        return job.done(failure(job.figure.file, explain(cause), cause.location.line));
    }
    const QByteArray png = snapshotAsPng(*run.picture, job.overlays);
    keepInCache(job.cacheFile, png);
    job.done(png);
}

QList<Result<QByteArray>> paintAll(const QList<Figure>& figures) {
    const auto ready =
        QtConcurrent::blockingMapped<QList<std::optional<Result<QByteArray>>>>(figures, readyFigure);
    QList<Result<QByteArray>> results(figures.size());
    std::vector<FigurePainter> painters(static_cast<std::size_t>(QThread::idealThreadCount()));
    std::size_t awaited = 0;
    for (qsizetype index = 0; index < figures.size(); ++index) {
        if (const auto& known = ready[index]) {
            results[index] = *known;
            continue;
        }
        painters[awaited++ % painters.size()].request(figures[index],
                                                      [&, index](const Result<QByteArray>& painted) {
                                                          results[index] = painted;
                                                          --awaited;
                                                      });
    }
    blockUntil([&] { return awaited == 0; });
    return results;
}

} // namespace cuaderno
