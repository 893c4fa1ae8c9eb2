// Going back to a checkpoint gives exactly what a new process would have played.
#include "support/command.h"
#include "support/play.h"
#include "support/processes.h"

#include <QRandomGenerator>

using namespace cuaderno;
using namespace cuaderno::test;

class CheckpointTest : public QObject {
    Q_OBJECT

    /// Everything that it keeps, and where, ends up on the screen or the console.
    static Program gameThat(const QString& body) {
        return programOf(
            "#include <cstdio>\n#include <cstdlib>\n#include <map>\n#include <string>\n#include <vector>\n"
            "std::vector<int> big; std::map<int, std::string> names; long sum = 0;\n" +
            gameWith("int n = numeroDeFotograma(); sum += rand() % 7 + azar(0, 9) + ajuste(\"a\", 1, 0, 9);\n"
                     "if (pulsada(Tecla::Espacio) || paso.toca()) names[n % 50] = std::string(azar(1, 400), "
                     "'x');\n" +
                         body +
                         "\nif (n % 97 == 0) printf(\"%ld %p\\n\", sum, (void*)names[n % 50].data());\n"
                         "if (n == 400) dibujarPunto(1e9, 0);\ndibujarNumero(0, 0, sum + names.size());",
                     "Temporizador paso(\"paso\", 350);"));
    }

    static void compareWithNewProcess(Session& session) {
        const RunState run = settle(session);
        QVERIFY2(run.status == Status::Running, accountOf(run));
        RunState expected{.diagnostics = session.shownBuild()->warnings};
        Probe fresh;
        connect(&fresh, &Probe::stopped,
                [&](const Report& report) { expected.add(report, session.program()); });
        fresh.start({session.shownBuild(), session.recording()}, {session.target()}, session.inquiry());
        QVERIFY(eventually([&] { return !fresh.isRunning(); }));
        QCOMPARE(run.frame, expected.frame);
        QCOMPARE(textsOf(run), textsOf(expected));
        QCOMPARE(run.console, expected.console);
        QVERIFY(run.diagnostics == expected.diagnostics);
        QVERIFY(run.trace == expected.trace);
        QCOMPARE(run.samples.size(), expected.samples.size());
    }

    static QList<qint64> runners() {
        QList<qint64> found = descendantsOf(QCoreApplication::applicationPid());
        found.removeIf([](qint64 process) {
            return !isRunning(process) || nameOfProcess(process) != "cuaderno-runner";
        });
        return found;
    }

private slots:
    void anyWanderingEqualsAReplay_data() {
        QTest::addColumn<QString>("body");
        QTest::newRow("a heap that grows and shrinks")
            << "if (n % 700 < 500) names[n + 99] = std::string(900, 'y'); else names.clear();";
        QTest::newRow("memory mapped as it goes")
            << "if (n % 500 == 0) big.resize(n * 100, n); if (!big.empty()) sum += ++big[n];";
        QTest::newRow("a file that it rewrites") << "if (n % 250 == 0) { FILE* f = fopen(\"r.txt\", \"a\"); "
                                                    "fputc('x', f); sum += ftell(f); fclose(f); }";
        QTest::newRow("a file that it keeps open")
            << "static FILE* f = fopen(\"r.txt\", \"w\"); fputc('x', f); fflush(f); sum += ftell(f);";
    }
    void anyWanderingEqualsAReplay() {
        QFETCH(QString, body);
        QRandomGenerator chance(7);
        Session session;
        session.open(gameThat(body), recordingOf("seed 3\n200 press space\n900 release space"), 3000);
        settle(session);
        for (int step = 0; step < 14 && !QTest::currentTestFailed(); ++step) {
            if (step == 9) session.inquire({.variables = true, .pinned = {{"sum"}}});
            if (step % 5 == 3)
                session.choose(
                    {{.kind = InputEvent::Kind::Set, .x = static_cast<float>(step) / 2, .text = "a"}});
            if (step % 4 == 2) {
                session.forgetFuture();
                session.record({session.target() + 1,
                                step % 8 == 2 ? InputEvent::Kind::Press : InputEvent::Kind::Release,
                                Key::Space});
            }
            session.seek(chance.bounded(1, 3000));
            compareWithNewProcess(session);
        }
    }

    void scrubbingStaysInOneProcess() {
        Session session;
        session.open(gameThat({}), {}, 3000);
        settle(session);
        session.seek(2999);
        settle(session);
        QVERIFY(eventually([] { return runners().size() == 3; })); // with the spare one and their nursery
        const QList<qint64> before = runners();
        for (const int frame : {10, 2500, 1200, 1199}) {
            session.seek(frame);
            QCOMPARE(settle(session).frame, frame);
            QCOMPARE(runners(), before);
        }
    }

    void aRunTooBigToKeepWholeIsThinnedOut() {
        Session session;
        session.open(gameThat("big.resize(2'000'000); if (n % 300 == 1) for (int i = 0; i < 2'000'000; i += "
                              "1000) sum += ++big[i];"),
                     {}, 1);
        settle(session);
        for (const int frame : {6000, 5000, 5900, 20, 4000}) {
            session.seek(frame);
            compareWithNewProcess(session);
        }
    }
};

CUADERNO_TEST_MAIN(CheckpointTest)
#include "checkpoint_test.moc"
