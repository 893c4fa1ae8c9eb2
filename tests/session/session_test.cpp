// Edits, replays and the helpers behind them.
#include "files/file_io.h"
#include "support/command.h"
#include "support/play.h"
#include "support/processes.h"

#include <csignal>

using namespace cuaderno;
using namespace cuaderno::test;

class SessionTest : public QObject {
    Q_OBJECT

    static Program counting(int step, const QString& more = {}) {
        return programOf(gameWith(
            QString("if (pulsada(Tecla::Derecha)) x += %1; dibujarNumero(0, 0, x);").arg(step) + more,
            "int x = 0;"));
    }

    static void openAtFrame100(Session& session) {
        session.open(counting(1), recordingOf("11 press right\n21 release right"), 100);
        QCOMPARE(textsOf(settle(session)), QStringList{"10"});
    }

private slots:
    void anEditReplaysTheRecordingToTheSameFrame() {
        Session session;
        openAtFrame100(session);
        session.edit(counting(3));
        QCOMPARE(textsOf(settle(session)), QStringList{"30"});
        QCOMPARE(session.shown().frame, 100);
    }

    void theNewestEditWinsAndNoOlderOneIsShown() {
        Session session;
        openAtFrame100(session);
        QSet<QStringList> seen;
        connect(&session, &Session::changed, this, [&] { seen += textsOf(session.shown()); });
        session.edit(counting(2, "while (true) {}"));
        QVERIFY(eventually([&] { return session.isReplaying(); }));
        for (int step = 3; step <= 9; ++step) session.edit(counting(step));
        settle(session);
        QCOMPARE(seen, (QSet<QStringList>{{"10"}, {"90"}}));
    }

    void theLastGoodVersionGoesOnPlayingWhileTheCodeIsBroken() {
        Session session;
        openAtFrame100(session);
        session.edit(counting(2, "oops"));
        QCOMPARE(settle(session).status, Status::CompileError);
        QVERIFY(session.isStale());
        session.seek(15);
        settle(session);
        QCOMPARE(textsOf(session.shown()), QStringList{"5"});
    }

    void codeThatEndsEarlyShowsWhereAndKeepsTheRecording() {
        Session session;
        openAtFrame100(session);
        session.edit(counting(1, "if (x == 4) return 0;"));
        QCOMPARE(settle(session).status, Status::Finished);
        QCOMPARE(session.shown().frame, 14);
        session.edit(counting(2));
        QCOMPARE(textsOf(settle(session)), QStringList{"20"});
    }

    void helpersThatDieAreStartedAgain() {
        Session session;
        openAtFrame100(session);
        const QList<qint64> helpers = descendantsOf(QCoreApplication::applicationPid());
        QVERIFY(helpers.size() >= 2);
        for (const qint64 helper : helpers) kill(static_cast<pid_t>(helper), SIGKILL);
        session.edit(counting(2));
        QCOMPARE(textsOf(settle(session)), QStringList{"20"});
    }

    void headersArePrecompiledOnceAndAgainOnlyIfDamaged() {
        const Folder cache;
        const QByteArray shared = qgetenv("XDG_CACHE_HOME");
        const auto restore = qScopeGuard([&] { qputenv("XDG_CACHE_HOME", shared); });
        qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
        const auto headers = [] { return QDir(cacheFolder("headers")).entryInfoList(QDir::Files); };

        play(counting(1), 1);
        QCOMPARE(headers().size(), 1);
        const QString header = headers().front().filePath();
        QFile marker(header);
        QVERIFY(
            marker.setPermissions(marker.permissions() | QFile::ExeOwner)); // a new file would not have it
        play(counting(2), 1);
        QCOMPARE(headers().size(), 1);
        QVERIFY(headers().front().permission(QFile::ExeOwner));

        QVERIFY(marker.resize(1000));
        QCOMPARE(play(counting(3), 1).status, Status::Running);
    }

    void columnsCountCodePoints() {
        const RunState run = play("\uFEFFint main() { int año = 1; return año + ñu; }");
        QVERIFY(run.diagnostics.at(0).location == (SourceLocation{"a.cpp", 1, 40}));
    }
};

CUADERNO_TEST_MAIN(SessionTest)
#include "session_test.moc"
