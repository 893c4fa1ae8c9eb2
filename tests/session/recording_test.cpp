// Recordings as text, and as a player makes them.
#include "session/live_input.h"
#include "support/play.h"

using namespace cuaderno;
using namespace cuaderno::test;

class RecordingTest : public QObject {
    Q_OBJECT

    using Kind = InputEvent::Kind;

private slots:
    void everyKindOfEventIsRead() {
        const Recording recording = recordingOf("# hola\nseed 7\n50 type \"año # 1\"\n30 press space # "
                                                "ya\n40 move 160 90.5\n60 set gravedad 3.5");
        QCOMPARE(recording.seed, 7U);
        QVERIFY(recording.events ==
                (std::vector<InputEvent>{{30, Kind::Press, Key::Space},
                                         {.frame = 40, .kind = Kind::Move, .x = 160, .y = 90.5},
                                         {.frame = 50, .kind = Kind::Type, .text = "año # 1"},
                                         {.frame = 60, .kind = Kind::Set, .x = 3.5, .text = "gravedad"}}));
    }

    void aFileSavedOnWindowsReadsTheSame() {
        const Folder folder;
        QVERIFY(
            loadRecording(folder.write("a.rec", "\xEF\xBB\xBFseed 7 \r\n\r\n30\tpress  Space\r\n")).value() ==
            recordingOf("seed 7\n30 press space"));
    }

    void aMistakeNamesItsLine_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("quoted");
        QTest::newRow("key") << "3 press espacio" << "«espacio»";
        QTest::newRow("event") << "3 jump" << "«jump»";
        QTest::newRow("frame") << "-3 press a" << "«-3»";
        QTest::newRow("decimal comma") << "3 move 1,5 2" << "40 move";
        QTest::newRow("open quote") << "3 type \"a" << "50 type";
        QTest::newRow("seed") << "seed x" << "seed 7";
    }
    void aMistakeNamesItsLine() {
        QFETCH(QString, line);
        QFETCH(QString, quoted);
        const FileProblem problem = parseRecording("1 press a\n" + line, "a.rec").error();
        QCOMPARE(problem.line, 2);
        QVERIFY2(problem.cause.contains(quoted), qUtf8Printable(problem.cause));
    }

    void theBriefestTapLastsAFrame() {
        LiveInput input;
        input.add({.kind = Kind::Press, .key = Key::Space});
        input.add({.kind = Kind::Release, .key = Key::Space});
        QVERIFY(input.take(5) == recordingOf("5 press space").events);
        QVERIFY(input.take(6) == recordingOf("6 release space").events);
    }

    void aClickLandsWhereItWasMade() {
        LiveInput input;
        for (const InputEvent& event :
             recordingOf("0 move 1 1\n0 move 2 2\n0 press mouse\n0 move 9 9").events)
            input.add(event);
        QVERIFY(input.take(5) == recordingOf("5 move 2 2\n5 press mouse").events);
    }
};

CUADERNO_TEST_MAIN(RecordingTest)
#include "recording_test.moc"
