// The course's games, each played to its end.
#include "support/play.h"

using namespace cuaderno;
using namespace cuaderno::test;

class GamesTest : public QObject {
    Q_OBJECT

    static QString screenOf(const QString& game, const QString& recording, int frame) {
        return textsOf(play(loadProgram(sourcePath("games/" + game + ".cpp")).value(), frame,
                            loadRecording(sourcePath(recording)).value()))
            .join('|');
    }

private slots:
    void theScreenSays_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("recording");
        QTest::addColumn<int>("frame");
        QTest::addColumn<QString>("pattern");
        const auto row = [](const char* name, const char* game, const char* recording, int frame,
                            const char* pattern) {
            QTest::newRow(name) << game << QString("tests/games/recordings/%1.rec").arg(recording) << frame
                                << pattern;
        };
        row("one alien left", "marciano/e", "marciano_e_victoria", 2602,
            R"(^PUNTOS\|540\|QUEDAN\|1\|[^¡]*$)");
        row("victory", "marciano/e", "marciano_e_victoria", 2603, R"(^PUNTOS\|550\|QUEDAN\|0\|.*¡VICTORIA!)");
        row("another game", "marciano/e", "marciano_e_victoria", 2843, R"(^PUNTOS\|0\|QUEDAN\|55\|[^¡]*$)");
        row("about to land", "marciano/e", "marciano_e_invasion", 4787, R"(^PUNTOS\|30\|QUEDAN\|52\|[^¡]*$)");
        row("invasion", "marciano/e", "marciano_e_invasion", 4788, "¡TE HAN INVADIDO!");

        const char* plates = "tiro_al_plato/tiro_al_plato";
        row("first plate", plates, "tiro_al_plato_doce", 60, R"(PUNTOS\|217\|QUEDAN\|11\|●)");
        row("a corner is no hit", plates, "tiro_al_plato_doce", 900,
            R"(^PUNTOS\|593\|QUEDAN\|7\|●\|●\|×\|●\|○)");
        row("twelve plates", plates, "tiro_al_plato_doce", 2520,
            R"(FIN DE LA TIRADA\|Platos rotos\|9\|Puntuación\|1730)");
        row("twelve more", plates, "tiro_al_plato_doce", 2640, R"(^PUNTOS\|0\|QUEDAN\|11\|[^F]*$)");

        row("ten shots", "disparos/disparos", "disparos_once", 229,
            "^(?!.*libre)(?!.*NO QUEDAN).*0→17 12.*9→ 2 12");
        row("the eleventh is refused", "disparos/disparos", "disparos_once", 230,
            "0→17 12.*9→ 2 12.*¡NO QUEDAN HUECOS!");
        row("the first free slot", "disparos/disparos", "disparos_once", 280, "0↑ 1 12.*1 libre.*2→31 12");
    }
    void theScreenSays() {
        QFETCH(QString, game);
        QFETCH(QString, recording);
        QFETCH(int, frame);
        QFETCH(QString, pattern);
        const QString screen = screenOf(game, recording, frame);
        QVERIFY2(screen.contains(QRegularExpression(pattern)), qUtf8Printable(screen));
    }

    void theSingleAlienCanBeShot() {
        QVERIFY(screenOf("marciano/d", "games/marciano/d.rec", 182).startsWith("PUNTOS|0|"));
        QVERIFY(screenOf("marciano/d", "games/marciano/d.rec", 183).startsWith("PUNTOS|10|"));
    }

    void everyAlienShowsItsBoxWithNoShotInTheAir() {
        const RunState run = play(loadProgram(sourcePath("games/marciano/e.cpp")).value(), 30);
        QCOMPARE(run.picture->count(Layer::Hitboxes), 55);
        QCOMPARE(run.picture->count(Layer::Timers), 3);
    }
};

CUADERNO_TEST_MAIN(GamesTest)
#include "games_test.moc"
