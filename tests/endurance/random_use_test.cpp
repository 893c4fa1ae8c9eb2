// Random edits, seeks, changes of page and restarts, in the real window and on the real course.
#include "support/dice.h"
#include "support/processes.h"
#include "support/window.h"

#include <QDirIterator>

using namespace cuaderno;
using namespace cuaderno::test;

namespace {

class RestlessLearner {
public:
    explicit RestlessLearner(Window& window) : m_window(window) {
        for (const Chapter& chapter : window.workbook.course().chapters)
            pages << &chapter << &chapter.exercises.front();
    }

    /// It does not wait for the answer, so the next move often overtakes it.
    void move() {
        const int roll = dice.below(100);
        if (roll < 50)
            edit();
        else if (roll < 75)
            seek();
        else if (roll < 88)
            QVERIFY(m_window.workbook.openPage(*dice.oneOf(pages)));
        else
            restart();
        idleFor(dice.below(20));
    }

    Dice dice;
    QList<const Page*> pages;

private:
    void edit() {
        const QString text = m_window.editor().text();
        const int roll = dice.below(10);
        if (roll < 5) {
            const QRegularExpression number("\\b\\d+\\b");
            const auto found = number.match(text, dice.below(text.size() + 1));
            if (found.hasMatch())
                type(found.capturedStart(), found.capturedLength(), QString::number(dice.below(60)));
        } else if (roll < 7) {
            const QString keys = "x ;1(){}\"/ñ";
            type(dice.below(text.size() + 1), dice.below(3), keys[dice.below(keys.size())]);
        } else if (roll < 8) {
            m_window.editor().setFocus();
            Window::press(Qt::Key_Z, Qt::ControlModifier);
        } else {
            m_window.paste(m_window.workbook.document()->original());
        }
    }

    void type(qsizetype start, qsizetype length, const QString& keys) {
        CodeEditor& editor = m_window.editor();
        const auto byteAt = [&](qsizetype index) { return editor.text().left(index).toUtf8().size(); };
        editor.setFocus();
        editor.SendScintilla(QsciScintilla::SCI_SETSEL, static_cast<unsigned long>(byteAt(start)),
                             static_cast<long>(byteAt(start + length)));
        for (const QChar key : keys)
            QTest::sendKeyEvent(QTest::Click, &editor, Qt::Key_unknown, QString(key), {});
    }

    void seek() {
        auto& timeline = m_window.find<QWidget>("timeline");
        if (dice.oneIn(3))
            Window::press(dice.oneIn(2) ? Qt::Key_F7 : Qt::Key_F8);
        else
            QTest::mouseClick(&timeline, Qt::LeftButton, {},
                              {dice.below(timeline.width()), timeline.height() / 2});
    }

    void restart() {
        if (dice.oneIn(2)) return Window::press(Qt::Key_R, Qt::ControlModifier);
        Window::press(Qt::Key_F5);
        Window::press(dice.oneOf(QList{Qt::Key_Left, Qt::Key_Right, Qt::Key_Space}));
    }

    Window& m_window;
};

struct Footprint {
    double megabytes = 0;
    qsizetype descriptors = 0;
    qsizetype processes = 0;
    qsizetype temporaryFiles = 0;
};

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT

    /// Once the lesson's figures have been painted, and their compiler has gone.
    static Footprint footprintAtRest(Window& window, Session& afresh, const QString& when) {
        std::ignore = window.workbook.openPage(window.workbook.course().chapters.front());
        window.paste(window.workbook.document()->original());
        window.awaitEdit();
        window.playback().hold();
        verifyAgainst(afresh, window); // or its folder would hold the pictures of some other game
        for (QList<qint64> before; before != ownProcesses(); idleFor(2500)) before = ownProcesses();

        const QList<qint64> processes = ownProcesses();
        Footprint used{megabytesOf(processes), descriptorsOf(processes), processes.size()};
        for (QDirIterator file(QDir::tempPath(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                               QDirIterator::Subdirectories);
             file.hasNext(); file.next())
            ++used.temporaryFiles;
        qInfo("%s: %.0f MB, %lld descriptors, %lld processes, %lld temporary files", qPrintable(when),
              used.megabytes, used.descriptors, used.processes, used.temporaryFiles);
        return used;
    }

    /// What the window offers as current is what a session that saw none of the moves makes of the editor's
    /// text.
    static void verifyAgainst(Session& afresh, Window& window) {
        window.awaitEdit();
        window.playback().hold();
        const Session& session = window.session();
        settle(session);
        QCOMPARE(contentsOf(window.workbook.document()->path()), window.editor().text().toUtf8());
        QCOMPARE(QString::fromStdString(session.program().sources.front().bytes), window.editor().text());
        if (session.latest().status == Status::Hung) return; // it would only take as long again

        afresh.open(session.program(), session.recording(), session.target());
        afresh.inquire(session.inquiry());
        const RunState expected = settle(afresh);
        if (session.isStale()) {
            QVERIFY2(isFault(session.latest().status) && !window.notice().contains("En pausa"),
                     qPrintable(window.notice()));
            if (session.latest().status == Status::CompileError)
                QCOMPARE(expected.status, Status::CompileError);
            return;
        }
        QVERIFY(session.shownBuild()->program == session.program());
        QCOMPARE(accountOf(session.shown()), accountOf(expected));
        QCOMPARE(session.shown().frame, expected.frame);
        QCOMPARE(digestOf(session.shown().picture ? *session.shown().picture : Frame()),
                 digestOf(expected.picture ? *expected.picture : Frame()));
    }

private slots:
    void nothingCrashesGoesStaleOrGrows() {
        const Folder folder;
        const Folder temporary;
        qputenv("TMPDIR", temporary.path().toUtf8());
        Window window(folder, sourcePath("lessons"));
        RestlessLearner learner(window);
        Session afresh;
        int comparisons = 0;
        const auto makeMoves = [&](int count) {
            for (int move = 0; move < count && !QTest::currentTestFailed(); ++move) {
                learner.move();
                if (!learner.dice.oneIn(4)) continue;
                verifyAgainst(afresh, window);
                ++comparisons;
            }
        };

        // Each page keeps its editor, with its undo, and each kind of helper its nursery.
        for (const Page* page : std::as_const(learner.pages)) {
            QVERIFY(window.workbook.openPage(*page));
            makeMoves(1);
        }
        const Footprint first = footprintAtRest(window, afresh, "with every page open");
        const int rounds = roundsOr(120);
        Footprint last;
        for (int half = 1; half <= 2; ++half) {
            makeMoves(rounds / 2);
            if (QTest::currentTestFailed()) return;
            last = footprintAtRest(window, afresh, QString("after %1 moves").arg(half * rounds / 2));
        }
        qInfo("%d pictures compared", comparisons);

        // The four compilers may each hold one more set of headers.
        QCOMPARE_LE(last.processes, first.processes + 4);
        QCOMPARE_LE(last.descriptors, first.descriptors + 24);
        QCOMPARE_LE(last.temporaryFiles, first.temporaryFiles + 2);
        if (!hasAddressSanitizer) QCOMPARE_LE(last.megabytes, first.megabytes + 48);
    }
};

CUADERNO_TEST_MAIN(RandomUseTest)
#include "random_use_test.moc"
