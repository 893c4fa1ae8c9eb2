#include "authoring/figure_painter.h"

#include "explain/explanation.h"
#include "files/file_io.h"
#include "render/frame_painter.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QEventLoop>
#include <QSvgRenderer>

namespace cuaderno {
namespace {

Result<QByteArray> readDrawing(const QString& path) {
    auto bytes = readBytes(path, limits::sourceBytes);
    if (bytes && !QSvgRenderer(*bytes).isValid()) return failure(path, QObject::tr("it is not a valid SVG"));
    return bytes;
}

QString cacheFileFor(const Figure& figure, const Program& program) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const auto add = [&](const QByteArray& part) {
        hash.addData(QByteArray::number(part.size()) + ':' + part);
    };
    for (const auto* files : {&program.sources, &program.assets}) {
        for (const File& file : *files) add(QByteArray::fromStdString(file.name + '/' + file.bytes));
    }
    add(readBytes(figure.recordingFile).value_or(QByteArray()));
    add(QByteArray::number(figure.frame) + figure.overlays.toUtf8());
    // A new version of Cuaderno may paint the same figure differently.
    for (const QString& binary : {QCoreApplication::applicationFilePath(),
                                  QCoreApplication::applicationDirPath() + "/cuaderno-runner"})
        add(QByteArray::number(QFileInfo(binary).lastModified().toMSecsSinceEpoch()));
    return cacheFolder("figures") + '/' + hash.result().toHex() + ".png";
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
    return loadProgram(figure.file).map([&](const Program& program) {
        return Job{figure, program, *recording, *overlays, cacheFileFor(figure, program), {}};
    });
}

void FigurePainter::request(const Figure& figure, Callback done) {
    if (figure.isDrawing()) return done(readDrawing(figure.file));
    auto job = prepare(figure);
    if (!job) return done(tl::unexpected(job.error()));
    if (const auto cached = readBytes(job->cacheFile)) return done(cached);

    job->done = std::move(done);
    m_jobs.push_back(std::move(*job));
    if (m_jobs.size() == 1) startNext();
}

void FigurePainter::cancelAll() {
    m_jobs.clear();
    startNext();
}

Result<QByteArray> FigurePainter::paintAndWait(const Figure& figure) {
    std::optional<Result<QByteArray>> result;
    request(figure, [&](const Result<QByteArray>& painted) { result = painted; });
    while (!result) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return *result;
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
    std::ignore = writeAtomically(job.cacheFile, png); // without a cache it is only painted again
    job.done(png);
}

} // namespace cuaderno
