// The wire format, which must survive whatever a game writes into it.
#include "protocol/encoding.h"
#include "render/frame_painter.h"
#include "support/play.h"

#include <random>

using namespace cuaderno;
using namespace cuaderno::test;

class EncodingTest : public QObject {
    Q_OBJECT

    static std::string bodyOf(const Message& message) { return encode(message).substr(headerBytes); }

    static Report sampleReport() {
        const RunState run = play(
            gameWith("dibujarSprite(\"nave\", 3, 4); dibujarLinea(0, 0, 9, 9); dibujarTexto(0, 0, \"ñ\");",
                     "Temporizador t(\"t\", 9);"));
        return {.frame = 7,
                .picture = *run.picture,
                .output = "hola",
                .diagnostics = {{Severity::Warning, "id", "message", {"x"}, {"a.cpp", 1, 2}}}};
    }

private slots:
    void aReportComesBackAsItWasSent() {
        const Report sent = sampleReport();
        const auto received = std::get<Report>(decode(bodyOf(sent)).value());
        QCOMPARE(received.frame, 7);
        QCOMPARE(received.output, "hola");
        QVERIFY(received.picture == sent.picture);
        QVERIFY(received.diagnostics == sent.diagnostics);
    }

    void aTruncatedMessageIsRefused() {
        const std::string body = bodyOf(sampleReport());
        for (std::size_t size = 0; size < body.size(); size += 7) QVERIFY(!decode(body.substr(0, size)));
    }

    void aPictureThatPointsOutsideItselfIsRefused() {
        Frame frame;
        frame.primitives.push_back({.shape = Shape::Image, .bounds = {}, .content = 3});
        QVERIFY(!decode(bodyOf(Report{.picture = frame})));
    }

    void aCorruptMessageIsRefusedOrSafeToPaint() {
        const std::string body = bodyOf(sampleReport());
        std::mt19937 random(1);
        int refused = 0;
        for (int trial = 0; trial < 300; ++trial) {
            std::string corrupt = body;
            for (int flip = 0; flip < 4; ++flip)
                corrupt[random() % corrupt.size()] = static_cast<char>(random());
            const auto message = decode(corrupt);
            const auto* report = message ? std::get_if<Report>(&*message) : nullptr;
            if (report && report->picture) QVERIFY(!snapshot(*report->picture, {Layer::Timers}).isNull());
            refused += message ? 0 : 1;
        }
        QVERIFY(refused > 0 && refused < 300);
    }
};

CUADERNO_TEST_MAIN(EncodingTest)
#include "encoding_test.moc"
