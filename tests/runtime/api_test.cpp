// What juego.h promises, seen from a program.
#include "render/frame_painter.h"
#include "support/play.h"

using namespace cuaderno;
using namespace cuaderno::test;

class ApiTest : public QObject {
    Q_OBJECT

    static int strokes(const RunState& run, overlay::Style style) {
        return static_cast<int>(
            std::ranges::count_if(run.picture->primitives, [&](const Primitive& primitive) {
                return primitive.color == style.color && primitive.stroke == style.stroke;
            }));
    }

private slots:
    void expressionsHaveTheirDocumentedValues_data() {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("value");
        const auto row = [](const char* expression, const char* value) {
            QTest::newRow(expression) << expression << value;
        };
        row("chocan(Caja{0, 0, 10, 10}, Caja{9, 9, 5, 5})", "1");
        row("chocan(Caja{0, 0, 10, 10}, Caja{10, 0, 5, 5})", "0");
        row("chocan(Circulo{0, 0, 2}, Circulo{3, 4, 3})", "1");
        row("estaDentro(Punto{0, 0}, Caja{0, 0, 5, 5})", "1");
        row("estaDentro(Punto{5, 0}, Caja{0, 0, 5, 5})", "0");
        row("estaDentro(Punto{4, 4}, Circulo{0, 0, 5})", "0");
        row("distancia({0, 0}, {40, 30})", "50");
        row("coseno(90) == 0 && seno(30) == 0.5", "1");
        row("Parabola{0.5, -2, 3}.alturaEn(4)", "3");
        row("2.0 / 3", "0.67");
    }
    void expressionsHaveTheirDocumentedValues() {
        QFETCH(QString, expression);
        QFETCH(QString, value);
        QCOMPARE(textsOf(play(gameWith("dibujarNumero(0, 0, " + expression + ");"))), QStringList{value});
    }

    void aTimerFiresOnceItsPeriodHasPassedAndKeepsTheRemainder() {
        const QString game =
            gameWith("if (t.toca()) n++; dibujarNumero(0, 0, n);", "Temporizador t(\"t\", 70); int n = 0;");
        QCOMPARE(textsOf(play(game, 4)), QStringList{"0"});
        QCOMPARE(textsOf(play(game, 5)), QStringList{"1"});
        QCOMPARE(textsOf(play(game, 4200)), QStringList{"1000"});
    }

    void aFrameSeesTheEventsNumberedUpToIt() {
        const QString game = gameWith("dibujarNumero(0, 0, pulsada(Tecla::Espacio)); dibujarNumero(0, 9, "
                                      "recienPulsada(Tecla::Espacio));"
                                      "dibujarNumero(0, 18, posicionRaton().x);");
        const QString recording = "3 press space\n5 release space\n5 move 12.5 9";
        QCOMPARE(textsOf(play(game, 2, recording)).mid(0, 2), (QStringList{"0", "0"}));
        QCOMPARE(textsOf(play(game, 3, recording)).mid(0, 2), (QStringList{"1", "1"}));
        QCOMPARE(textsOf(play(game, 4, recording)).mid(0, 2), (QStringList{"1", "0"}));
        QCOMPARE(textsOf(play(game, 5, recording)), (QStringList{"0", "0", "12.5"}));
    }

    void chanceIncludesBothEnds() {
        const QString game = gameWith("visto[azar(1, 3)] = 1; for (int v : visto) dibujarNumero(0, 0, v);",
                                      "int visto[5] = {};");
        QCOMPARE(textsOf(play(game, 100)), (QStringList{"0", "1", "1", "1", "0"}));
    }

    void globalsAreConstructedAndDestroyed() {
        const RunState run =
            play("#include <iostream>\n#include <string>\nstd::string a(3, 'x');\n"
                 "struct B { ~B() { std::cout << \"fin\"; } } b;\nint main() { std::cout << a; return 3; }");
        QCOMPARE(run.status, Status::Finished);
        QCOMPARE(run.console, "xxxfin");
    }

    void cellsKeepTheirContentsAndLieUnderSprites() {
        const RunState run = play(gameWith("dibujarRectangulo(0, 0, 8, 8, Color::Rojo);",
                                           "usarCeldas(40); escribirTexto(0, 0, \"█año\");"),
                                  3);
        QCOMPARE(textsOf(run), QStringList{"█año"});
        QCOMPARE(snapshot(*run.picture, {}).pixelColor(12, 12), QColor(0xF0434F));
    }

    void standardInputIsRecordedInput() {
        const QString source = "#include <iostream>\n#include <string>\nint main() { std::string s; std::cin "
                               ">> s; std::cout << s << '!'; }";
        const QString recording = "500 type \"añoo\"\n501 press backspace\n502 press enter";
        QCOMPARE(play(source, 501, recording).typing.value(), "año");
        QVERIFY(play(source, 600, recording).console.ends_with("año!"));
    }

    void hitboxesTellHitFromMissByStrokeToo() {
        const RunState run = play(gameWith("chocan(Caja{0, 0, 9, 9}, Caja{5, 5, 9, 9}); chocan(Caja{50, 0, "
                                           "9, 9}, Caja{70, 0, 9, 9}); mostrarCaja({99, 0, 5, 5});"));
        QCOMPARE(run.picture->count(Layer::Hitboxes), 5);
        QCOMPARE(strokes(run, overlay::hit), 2);
        QCOMPARE(strokes(run, overlay::miss), 2);
        QCOMPARE(strokes(run, overlay::untested), 1);
    }

    void aHitLingersLongEnoughToSee() {
        const QString game =
            gameWith("if (numeroDeFotograma() == 1) chocan(Caja{0, 0, 9, 9}, Caja{5, 5, 9, 9});");
        QCOMPARE(strokes(play(game, 20), overlay::hit), 2);
        QCOMPARE(strokes(play(game, 60), overlay::hit), 0);
    }

    void labelsForOnePlaceDoNotCoverEachOther() {
        const RunState run =
            play(gameWith("for (float x : {90, 92, 94}) chocan(Circulo{9, 9, 5}, Circulo{x, 190, 5});"));
        std::set<float> rows;
        for (const Primitive& primitive : run.picture->primitives) {
            if (primitive.shape == Shape::Label) rows.insert(primitive.bounds.y);
        }
        QCOMPARE(rows, (std::set<float>{170, 180, 190}));
    }

    void overlaysNameTheVertexAndTheTimer() {
        const RunState run =
            play(gameWith("Parabola{0.01, -2, 140}.alturaEn(5);", "Temporizador t(\"paso\", 350);"));
        QCOMPARE(run.picture->labels,
                 (std::vector<std::string>{"y = 0.01·x² − 2·x + 140", "vértice (100, 40)", "paso 350 ms"}));
    }
};

CUADERNO_TEST_MAIN(ApiTest)
#include "api_test.moc"
