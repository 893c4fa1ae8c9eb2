// kill -9 at random moments: of the application while it is typed into, and of each of its helpers.
#include "support/classroom.h"
#include "support/dice.h"
#include "support/processes.h"
#include "support/window.h"

#include <QProcess>

#include <csignal>

using namespace cuaderno;
using namespace cuaderno::test;

class KillTest : public QObject {
    Q_OBJECT

    static constexpr auto exercise = "pelota/rebote";

    static void awaitEnd(const QProcess& process) {
        QVERIFY(eventually([&] { return process.state() == QProcess::NotRunning; }));
    }

    static void goToEndOfCode(const QProcess& application) {
        QProcess hands;
        hands.start(
            "xdotool",
            QString("search --sync --all --onlyvisible --pid %1 --name Cuaderno windowfocus --sync mousemove "
                    "650 300 click 1 key ctrl+End")
                .arg(application.processId())
                .split(' '));
        awaitEnd(hands);
    }

    /// Whether there was one.
    bool killOne(const QString& helper) {
        QList<qint64> candidates = descendantsOf(QCoreApplication::applicationPid());
        candidates.removeIf([&](qint64 process) { return nameOfProcess(process) != helper; });
        std::ranges::sort(candidates);
        if (candidates.isEmpty()) return false;
        // The newest is the likeliest to be at work.
        return kill(static_cast<pid_t>(m_dice.oneIn(2) ? candidates.back() : m_dice.oneOf(candidates)),
                    SIGKILL) == 0;
    }

    Dice m_dice;

private slots:
    void aKilledApplicationLosesNoSavedWork() {
        const Folder folder;
        const QString id = Workspace::idOfExercise("clase", exercise);
        const QString file = folder.write("trabajo/" + id + "/pelota.cpp", bouncingBall() + "// ");
        const Workspace workspace = Workspace::open(folder.filePath("trabajo")).value();
        const auto versionsSolved = [&] {
            ProgressFile progress(workspace, "clase");
            return progress.takeSetAside().isEmpty() ? progress.standing(exercise).versions.size() : -1;
        };

        for (int round = 0; round < roundsOr(12); ++round) {
            const QByteArray atStart = contentsOf(file);
            QProcess application;
            application.start(QCoreApplication::applicationDirPath() + "/cuaderno",
                              {"--course", writeNewCourse(folder), "--workspace", workspace.folder(),
                               "--chapter", exercise});
            QVERIFY(application.waitForStarted());
            QProcess hands;
            if (!m_dice.oneIn(5)) {
                goToEndOfCode(application);
                hands.start("xdotool", QString("key --delay 50 1 F9 2 3 4 5 6 7").split(' '));
            }
            idleFor(m_dice.below(400));

            const QList<qint64> helpers = descendantsOf(application.processId());
            const qsizetype solved = versionsSolved();
            const QByteArray saved = contentsOf(file);
            QCOMPARE(application.state(), QProcess::Running);
            application.kill();
            awaitEnd(application);
            awaitEnd(hands);

            QVERIFY(saved.startsWith(atStart) && contentsOf(file).startsWith(saved));
            QVERIFY2((atStart + "1234567").startsWith(contentsOf(file)), contentsOf(file).right(20));
            QCOMPARE_GE(versionsSolved(), std::max<qsizetype>(solved, 0));
            QCOMPARE(fingerprintOf(workspace.changedFiles(id)),
                     fingerprintOf({{"pelota.cpp", contentsOf(file)}}));
            QVERIFY(eventually([&] { return std::ranges::none_of(helpers, isRunning); }));
        }
        const qsizetype keys = contentsOf(file).size() - bouncingBall().size() - 3;
        qInfo("%lld keys and %lld verdicts were saved", keys, versionsSolved());
        QCOMPARE_GT(keys, 0);
    }

    void aKilledHelperIsNeverNoticed_data() {
        QTest::addColumn<QString>("helper");
        for (const char* helper : {"compiler", "runner", "judge", "classic"})
            QTest::newRow(helper) << QString("cuaderno-") + helper;
    }
    void aKilledHelperIsNeverNoticed() {
        QFETCH(QString, helper);
        const Folder folder;
        Window window(folder, writeNewCourse(folder));
        const bool isClassic = helper == "cuaderno-classic";
        QVERIFY(isClassic ? window.workbook.openFile(folder.write("a.c", ""))
                          : window.workbook.openPage(*window.workbook.course().page(exercise)));
        Practice& practice = window.main.practice();

        for (int kills = 0, version = 0; kills < roundsOr(12); ++version) {
            const QString mark = QString("v%1").arg(version);
            const QString say = QString("puts(\"%1\");").arg(mark);
            const QString source =
                isClassic ? "#include <conio.h>\n#include <stdio.h>\nmain() { " + say + " getch(); }"
                          : QString(bouncingBall()).replace("int main() {", "int main() { " + say);
            window.paste(source);
            window.playback().seek(1 + m_dice.below(600));
            if (!isClassic) Window::press(Qt::Key_F9);
            idleFor(m_dice.below(40));
            kills += killOne(helper) ? 1 : 0;

            window.awaitEdit();
            window.playback().step(1);
            const RunState run = settle(window.session());
            QCOMPARE(accountOf(run), "running");
            QCOMPARE(QString::fromStdString(run.console).trimmed(), mark);
            QCOMPARE(contentsOf(window.workbook.document()->path()), source.toUtf8());
            QVERIFY(eventually([&] { return !practice.isChecking(); }));
            QVERIFY2(isClassic || practice.verdict()->passed(),
                     isClassic ? "" : qUtf8Printable(practice.verdict()->detail()));
        }
    }
};

CUADERNO_TEST_MAIN(KillTest)
#include "kill_test.moc"
