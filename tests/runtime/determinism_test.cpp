// A run depends on its source, its seed and its input, and on nothing else.
#include "support/play.h"

using namespace cuaderno;
using namespace cuaderno::test;

class DeterminismTest : public QObject {
    Q_OBJECT

    static QString restlessProgram() {
        return "#include <juego.h>\n#include <chrono>\n#include <cstdio>\n#include <cstdlib>\n#include "
               "<ctime>\n#include <random>\n"
               "int main() {\n"
               "  srand(time(nullptr)); std::random_device device;\n"
               "  while (siguienteFotograma()) {\n"
               "    int local[4]; int* heap = new int[azar(1, 99)];\n"
               "    printf(\"%d %d %d %u %p %p %ld %ld\\n\", local[azar(0, 3)], *heap, rand(), device(), "
               "(void*)heap, (void*)local,\n"
               "           clock(), std::chrono::steady_clock::now().time_since_epoch().count());\n"
               "  }\n"
               "}\n";
    }

private slots:
    void memoryClocksAndChanceRepeat() {
        const RunState first = play(restlessProgram(), 50, "seed 5");
        QVERIFY2(first.status == Status::Running && first.console.size() > 1000, accountOf(first));
        QCOMPARE(play(restlessProgram(), 50, "seed 5").console, first.console);
        QVERIFY(play(restlessProgram(), 50, "seed 6").console != first.console);
    }

    void playingFrameByFrameEqualsFastForwarding() {
        Session session;
        session.open(programOf(restlessProgram()), {}, 1);
        for (int frame = 1; frame <= 50; ++frame) {
            session.seek(frame);
            settle(session);
        }
        QCOMPARE(session.shown().console, play(restlessProgram(), 50).console);
    }

    void aNewRangeOfChanceLeavesTheOthersAlone() {
        const QString draw = "dibujarNumero(0, 0, azar(0, 9999));";
        QCOMPARE(textsOf(play(gameWith("azar(1, 6);" + draw), 30)), textsOf(play(gameWith(draw), 30)));
    }

    void sleepingPassesVirtualTime() {
        const RunState run = play("#include <unistd.h>\nint main() { sleep(100); }", 10'000);
        QCOMPARE(run.status, Status::Finished);
        QCOMPARE(run.frame, 6000);
    }
};

CUADERNO_TEST_MAIN(DeterminismTest)
#include "determinism_test.moc"
