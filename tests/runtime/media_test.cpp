// The learner's own pictures, characters and sounds.
#include "render/frame_painter.h"
#include "sound/mixer.h"
#include "support/play.h"

#include <QBuffer>

using namespace cuaderno;
using namespace cuaderno::test;

class MediaTest : public QObject {
    Q_OBJECT

    static RunState playWithPicture(const QByteArray& png, const QString& body) {
        Program program = programOf(gameWith(body));
        program.assets.push_back({"mío.png", png.toStdString()});
        return play(program, 1);
    }

    static QByteArray pngOf(const QImage& image) {
        QBuffer png;
        image.save(&png, "PNG");
        return png.data();
    }

    static QColor pixelOf(const RunState& run, int x, int y) {
        return snapshot(*run.picture, {}).pixelColor(3 * x + 1, 3 * y + 1);
    }

private slots:
    void aPngIsASpriteInEveryFormatThatEditorsSave() {
        QImage image(20, 10, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        image.setPixelColor(15, 2, Qt::green);
        for (const auto format : {QImage::Format_ARGB32, QImage::Format_Indexed8, QImage::Format_RGBA64}) {
            const RunState run = playWithPicture(pngOf(image.convertToFormat(format)),
                                                 "dibujarSprite(\"mío.png\", 10, 50); dibujarNumero(0, 0, "
                                                 "cajaDeSprite(\"mío.png\", 10, 50).x);");
            QCOMPARE(textsOf(run), QStringList{"25"});
            QCOMPARE(pixelOf(run, 25, 52), QColor(Qt::green));
            QCOMPARE(pixelOf(run, 24, 52), QColor(0x0B0E1A));
        }
    }

    void aPictureThatCannotBeUsedIsExplained() {
        const QString draw = "dibujarSprite(\"mío.png\", 0, 0);";
        QImage wide(513, 1, QImage::Format_RGB32);
        wide.fill(Qt::red);
        QCOMPARE(firstIdOf(playWithPicture("no soy una imagen", draw)), "bad-picture");
        QCOMPARE(firstIdOf(playWithPicture(pngOf(wide), draw)), "picture-size");
        QCOMPARE(firstIdOf(play(gameWith(draw))), "unknown-picture");
    }

    void aCustomCharacterReplacesItsGlyph() {
        const RunState run =
            play(gameWith("dibujarTexto(0, 0, \"a\", Color::Rojo);",
                          "const int filas[8] = {0b10000000}; definirCaracter('a', filas);"));
        QCOMPARE(pixelOf(run, 0, 0), QColor(0xF0434F));
        QCOMPARE(pixelOf(run, 3, 4), QColor(0x0B0E1A));
    }

    void theFontHasAllOfSpanish() {
        const QString letters = "áéíóúüñÁÉÍÓÚÜÑ¿¡«»";
        const RunState run = play(gameWith("dibujarTexto(0, 0, \"" + letters + "☃\");"));
        std::set<std::vector<Argb>> glyphs;
        for (const Image& image : run.picture->images) glyphs.insert(image.pixels);
        QCOMPARE(static_cast<qsizetype>(glyphs.size()), letters.size() + 1);
    }

    void oneBufferShowsPicturesHalfDrawn() {
        const QString game =
            gameWith("for (int i = 0; i < 20; i++) dibujarNumero(0, 0, i);", "usarDobleBufer(false);");
        QVERIFY(textsOf(play(game, 2)).size() < 20);
        QCOMPARE(textsOf(play(game, 3)).size(), 20);
    }

    void aToneHasItsPitchAndItsLength() {
        Mixer mixer;
        mixer.add({.fromHertz = 450, .toHertz = 450, .lengthMs = 200});
        std::vector<std::int16_t> second(Mixer::samplesPerSecond);
        mixer.fill(second);
        int cycles = 0;
        for (std::size_t index = 1; index < second.size(); ++index)
            cycles += second[index - 1] > 0 && second[index] < 0 ? 1 : 0;
        QCOMPARE(cycles, 90);
        QVERIFY(mixer.isSilent());
    }
};

CUADERNO_TEST_MAIN(MediaTest)
#include "media_test.moc"
