#include "sound/speaker.h"

#include "sound/mixer.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

namespace cuaderno {

class Speaker::Output : public QObject {
public:
    Output() {
        m_feeder->setInterval(std::chrono::milliseconds(10));
        connect(m_feeder, &QTimer::timeout, this, &Output::feed);
    }

    void play(const std::vector<Beep>& beeps) {
        if (!m_sink) open();
        if (!m_stream) return;
        for (const Beep& beep : beeps) m_mixer.add(beep);
        m_feeder->start();
        feed();
    }

    void hush() { m_mixer.clear(); }

private:
    void open() {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull()) return;
        QAudioFormat format;
        format.setSampleRate(Mixer::samplesPerSecond);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = new QAudioSink(device, format, this);
        m_sink->setBufferSize(format.bytesForDuration(60'000));
        m_stream = m_sink->start();
    }

    void feed() {
        std::vector<std::int16_t> samples(
            static_cast<std::size_t>(std::max<qsizetype>(m_sink->bytesFree(), 0)) / sizeof(std::int16_t));
        // A stretch of silence pushes the end of the last sound out of the device's buffer.
        if (m_mixer.isSilent() && !samples.empty()) m_feeder->stop();
        m_mixer.fill(samples);
        m_stream->write(reinterpret_cast<const char*>(samples.data()),
                        static_cast<qint64>(std::span(samples).size_bytes()));
    }

    Mixer m_mixer;
    QTimer* m_feeder = new QTimer(this);
    QAudioSink* m_sink = nullptr;
    QIODevice* m_stream = nullptr;
};

Speaker::~Speaker() {
    m_thread.quit();
    m_thread.wait();
}

void Speaker::play(const std::vector<Beep>& beeps) {
    if (!m_output) {
        m_output = new Output;
        m_output->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_output, &QObject::deleteLater);
        m_thread.start();
    }
    QMetaObject::invokeMethod(m_output, [output = m_output, beeps] { output->play(beeps); });
}

void Speaker::hush() {
    if (m_output) QMetaObject::invokeMethod(m_output, [output = m_output] { output->hush(); });
}

} // namespace cuaderno
