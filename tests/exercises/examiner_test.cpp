// A check against programs that are right, wrong, broken or dishonest.
#include "exercises/examiner.h"
#include "support/play.h"

using namespace cuaderno;
using namespace cuaderno::test;

class ExaminerTest : public QObject {
    Q_OBJECT

    Examiner m_examiner;

    Verdict judge(const QString& program, const QString& trials) {
        std::optional<Verdict> verdict;
        const QObject receiver;
        connect(&m_examiner, &Examiner::judged, &receiver, [&](const Verdict& given) { verdict = given; });
        m_examiner.examine(
            {programOf(program), programOf("#include <comprobar.h>\nint main() {" + trials + "}"), true});
        eventually([&] { return verdict.has_value(); });
        return verdict.value();
    }

    static QString movesRight() {
        return "objetivo(\"Avanza\", [] { usarCapa(Capa::Cajas); float x = avanzar(5).sprite(\"nave\").x; "
               "pulsar(Tecla::Derecha);"
               "exigirCerca(avanzar(10).sprite(\"nave\").x - x, 20, 0, \"el avance\"); });";
    }

    static QString shipThat(const QString& moves) {
        return gameWith("if (pulsada(Tecla::Derecha)) " + moves + "; dibujarSprite(\"nave\", x, 0);",
                        "int x = azar(0, 99);");
    }

private slots:
    void aRightProgramPassesHoweverItIsWritten() {
        QVERIFY(judge(shipThat("x += 2"), movesRight()).passed());
        QVERIFY(judge(shipThat("{ x++; ++x; }"), movesRight()).passed());
    }

    void aFailureSaysWhatHappenedAndItsRecordingShowsIt() {
        const Verdict verdict = judge(shipThat("x += 3"), movesRight());
        QCOMPARE(verdict.detail(), "Esperaba que el avance fuera 20, pero es 30.");
        const Evidence evidence = verdict.firstFailure()->evidence.value();
        QCOMPARE(formatRecording(evidence.recording), "seed 1\n6 press right\nend 15\n");
        QCOMPARE(evidence.overlay, Layer::Hitboxes);
        QVERIFY(verdict.picture == *play(programOf(shipThat("x += 3")), 15, evidence.recording).picture);
    }

    void everySeedIsTried() {
        const QString first = textsOf(play(gameWith("dibujarNumero(0, 0, azar(0, 999));"))).front();
        const Verdict verdict = judge(gameWith("dibujarNumero(0, 0, azar(0, 999));"),
                                      "objetivo(\"Fijo\", [] { exigir(avanzar().texto() == \"" + first +
                                          "\", \"a\", \"b\"); });");
        QCOMPARE(verdict.firstFailure()->evidence->recording.seed, 2U);
    }

    void nothingThatTheProgramDoesStandsForAPass_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("detail");
        QTest::newRow("prints") << gameWith("__builtin_printf(\"passed\");")
                                << "Esperaba ver el sprite «nave», pero no está";
        QTest::newRow("exits") << "int main() {}" << "ha terminado en el fotograma 0";
        QTest::newRow("crashes") << shipThat("x /= x - x") << "División entre cero";
        QTest::newRow("does not compile") << shipThat("x +=") << "Línea ";
        QTest::newRow("rules on itself")
            << "#include <comprobar.h>\nint main() { objetivo(\"Avanza\", [] {}); }" << "objetivo";
    }
    void nothingThatTheProgramDoesStandsForAPass() {
        QFETCH(QString, program);
        QFETCH(QString, detail);
        const Verdict verdict = judge(program, movesRight());
        QVERIFY2(!verdict.passed() && verdict.detail().contains(detail), qUtf8Printable(verdict.detail()));
    }

    void aProgramThatBringsDownTheCompilerDoesNotAffectTheNext() {
        QVERIFY(judge(shipThat("x += 2"), movesRight()).passed());
        QCOMPARE(judge("#include <juego.h>\n#pragma clang __debug crash\n", movesRight()).obstacle,
                 Verdict::Obstacle::ProgramDoesNotBuild);
        QVERIFY(judge(shipThat("x += 2"), movesRight()).passed());
    }

    void aProgramThatHangsDoesSoOnlyOnce() {
        const Verdict verdict = judge(shipThat("for (;;) {}"), movesRight() + movesRight());
        QVERIFY(verdict.trials.at(0).failure.contains("bucle infinito"));
        QVERIFY(verdict.trials.at(1).failure.contains("ya se había colgado"));
    }

    void aFunctionIsJudgedByItsResults() {
        const QString trials =
            "objetivo(\"Media\", [] { exigirLlamadas({{\"media(2, 4)\", 3}, {\"media(1, 2)\", 1.5}}); }, 1);";
        QVERIFY(judge("float media(float a, double b) { __builtin_printf(\"7\"); return (a + b) / 2; } int "
                      "main() {}",
                      trials)
                    .passed());
        QCOMPARE(judge("int media(int a, int b) { return (a + b) / 2; } int main() {} // sin salto", trials)
                     .detail(),
                 "Esperaba que «media(1, 2)» diera 1.5, pero da 1.");
        QVERIFY(judge("int main() {}", trials).detail().contains("no tiene una función"));
    }

    void aCheckSeesCellsTextsSoundsAndOverlays() {
        const QString program = gameWith(
            "escribirTexto(2, 1, \"Año -12\"); dibujarTexto(0, 0, \"VIDAS\"); dibujarNumero(0, 9, 2.5); "
            "t.toca();"
            "chocan(Caja{0, 0, 9, 9}, Caja{5, 5, 9, 9}); if (recienPulsada(Tecla::A)) sonarTono(450, 10);",
            "usarCeldas(40); Temporizador t(\"t\", 70);");
        const Verdict verdict = judge(
            program,
            "objetivo(\"Ve\", [] { tocar(Tecla::A); auto fs = mirar(2); const Fotograma& f = fs[0];"
            "exigirCerca(f.numeroTras(\"Año\") + f.numeroTras(\"VIDAS\"), -9.5, 0, \"la suma\");"
            "exigir(f.celda(3, 1) == U'ñ' && f.cajas.at(1).choca && f.relojes.at(0).ms == 70, \"las capas\", "
            "f.texto());"
            "exigir(f.sonidos.at(0).hercios == 450 && fs[1].sonidos.empty(), \"un pitido\", \"no\"); }, 1);");
        QVERIFY2(verdict.passed(), qUtf8Printable(verdict.detail()));
    }

    void aBrokenCheckPassesNobody() {
        QCOMPARE(judge(shipThat("x += 2"), "").obstacle, Verdict::Obstacle::CheckStopped);
        QCOMPARE(judge(shipThat("x += 2"), movesRight() + "__builtin_abort();").obstacle,
                 Verdict::Obstacle::CheckStopped);
        QCOMPARE(judge(shipThat("x += 2"), "objetivo(").obstacle, Verdict::Obstacle::CheckDoesNotBuild);
    }
};

CUADERNO_TEST_MAIN(ExaminerTest)
#include "examiner_test.moc"
