// A fault names its values and its calls, and a silent mistake gets a note.
#include "explain/explanation.h"
#include "support/play.h"

using namespace cuaderno;
using namespace cuaderno::test;

class FaultsInContextTest : public QObject {
    Q_OBJECT

private slots:
    void anExplanationHasTheValuesInvolved_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* body, const char* words) { QTest::newRow(body) << body << words; };
        row("int marcianos[11]; marcianos[n + 11] = 1;",
            "índice 11, pero «marcianos» tiene 11 elementos: de 0 a 10");
        row("std::vector<int> balas(3); azar(0, balas[n - 1]);",
            "índice -1, pero «balas» tiene 3 elementos: de 0 a 2");
        row("std::vector<int> balas(3); balas.at(5);", "índice 5, pero «balas» tiene 3 elementos");
        row("std::array<int, 4> años{}; años[n + 4] = 1;", "índice 4, pero «años» tiene 4 elementos");
        row("std::vector<int> balas; balas[0] = 1;", "está vacío");
        row("int mapa[5][9]; mapa[1][n + 9] = 1;",
            "«mapa[1][n + 9]» usas el índice 9 en una dimensión que tiene 9");
        row("Punto gemas[5]; gemas[5] = {1, 2};", "índice 5, pero «gemas» tiene 5");
        row("Punto gemas[5]; Punto* fin = &gemas[5]; Punto& g = gemas[n + 5]; g = *fin;",
            "índice 5, pero «gemas» tiene 5");
        row("azar(0, 7 / n);", "«n» vale 0");
    }
    void anExplanationHasTheValuesInvolved() {
        QFETCH(QString, body);
        QFETCH(QString, words);
        const RunState run = play("#include <array>\n#include <vector>\n" + gameWith(body, "int n = 0;"));
        QVERIFY2(explain(run.diagnostics.at(0)).contains(words), accountOf(run));
    }

    void theStackHasTheLearnersCallsAndTheirValues() {
        const RunState run = play("int reparte(int total, int partes) {\nreturn total / partes;\n}\nint "
                                  "main() {\nint vidas = 3;\nreturn reparte(12, vidas - 3);\n}");
        const std::vector<Call>& stack = run.diagnostics.at(0).stack;
        QCOMPARE(stack.size(), 2U);
        QVERIFY(stack[0] == (Call{"reparte", {"a.cpp", 2, 14}, "total = 12, partes = 0"}));
        QVERIFY(stack[1] == (Call{"main", {"a.cpp", 6, 8}, "vidas = 3"}));
    }

    void aLineIsRightAmongCodeFromOtherSections() {
        const RunState run =
            play("inline int uno() { return 1; }\nint g = uno();\nint* p;\nint main() {\ng++;\n*p = g;\n}");
        QCOMPARE(run.diagnostics.at(0).location.line, 6);
    }

    void aSilentMistakeGetsANoteAndItsCureDoesNot_data() {
        QTest::addColumn<QString>("mistake");
        QTest::addColumn<QString>("cure");
        QTest::addColumn<int>("line");
        const QString slow = "Temporizador t(\"t\", 200);";
        const QString fast = "Temporizador t(\"t\", 5);";
        QTest::newRow("timer-in-loop") << gameWith(slow + "t.toca();") << gameWith("t.toca();", slow) << 5;
        QTest::newRow("draws-on-tick") << gameWith("if (t.toca()) dibujarPunto(1, 1);", slow)
                                       << gameWith("t.toca(); dibujarPunto(1, 1);", slow) << 5;
        QTest::newRow("timer-too-fast")
            << gameWith("t.toca();", fast) << gameWith("while (t.toca()) {}", fast) << 3;
    }
    void aSilentMistakeGetsANoteAndItsCureDoesNot() {
        QFETCH(QString, mistake);
        QFETCH(QString, cure);
        QFETCH(int, line);
        const RunState run = play(mistake, 120);
        QCOMPARE(run.status, Status::Running);
        QCOMPARE(run.diagnostics.size(), 1U);
        QCOMPARE(firstIdOf(run), QTest::currentDataTag());
        QCOMPARE(run.diagnostics.front().location.line, line);
        QCOMPARE(firstIdOf(play(cure, 120)), "");
    }
};

CUADERNO_TEST_MAIN(FaultsInContextTest)
#include "faults_in_context_test.moc"
