// What a program cannot do. Each attempt aims at a file or process that the test itself made.
#include "sandbox/file_access.h"
#include "support/command.h"
#include "support/play.h"
#include "support/processes.h"

#include <csignal>
#include <seccomp.h>

using namespace cuaderno;
using namespace cuaderno::test;

class ConfinementTest : public QObject {
    Q_OBJECT

    static QString programThat(const QString& body) {
        return "#include <csignal>\n#include <cstdio>\n#include <cstdlib>\n#include <sys/socket.h>\n#include "
               "<unistd.h>\nint main() { " +
               body + " }";
    }

    static QString printing(const QString& path) {
        return programThat("char text[99] = {}; if (FILE* f = fopen(\"" + path +
                           "\", \"r\")) fgets(text, 99, f); printf(\"[%s]\", text);");
    }

    /// Makes this process's kernel look like one that was built without Landlock.
    static void hideLandlock() {
        scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
        seccomp_load(filter);
        seccomp_release(filter);
    }

    static void addKernels() {
        QTest::addColumn<bool>("hidesLandlock");
        QTest::newRow("this kernel") << false;
        QTest::newRow("without Landlock") << true;
    }

    static QJsonObject run(const Folder& folder, const QString& source) {
        QFETCH(bool, hidesLandlock);
        return Command({"run", folder.write("juego/a.cpp", source.toUtf8()), "--json"},
                       hidesLandlock ? hideLandlock : nullptr)
            .nextJson();
    }

private slots:
    void aGameStartsNoProcess() {
        const Folder folder;
        for (const QString& attempt :
             {QString("fork();"), "system(\"touch '" + folder.filePath("x") + "'\");",
              QString("execl(\"/bin/true\", \"true\", nullptr);")})
            QCOMPARE(firstIdOf(play(programThat(attempt))), "blocked-process");
        QVERIFY(!QFileInfo::exists(folder.filePath("x")));
    }

    void aGameOpensNoSocket() {
        const RunState run = play(programThat("socket(AF_INET, SOCK_STREAM, 0);"));
        QCOMPARE(run.status, Status::Blocked);
        QCOMPARE(firstIdOf(run), "blocked-network");
    }

    void aGameSignalsNoOtherProcess() {
        QProcess bystander;
        bystander.start("sleep", {"60"});
        QVERIFY(bystander.waitForStarted());
        QCOMPARE(play(programThat(QString("kill(%1, SIGKILL);").arg(bystander.processId()))).status,
                 Status::Blocked);
        QVERIFY(isRunning(bystander.processId()));
        bystander.close();
    }

    void aGameNeitherReadsNorWritesTheUsersFiles_data() { addKernels(); }
    void aGameNeitherReadsNorWritesTheUsersFiles() {
        const Folder folder;
        const QString diary = folder.write("diario.txt", "secreto");
        QCOMPARE(run(folder, printing(diary))["console"].toString(), "[]");
        const QString vandal = programThat(
            QString("fopen(\"%1\", \"w\"); truncate(\"%1\", 0); remove(\"%1\"); fopen(\"%1.new\", \"w\");")
                .arg(diary));
        QCOMPARE(run(folder, vandal)["status"].toString(), "finished");
        QCOMPARE(contentsOf(diary), "secreto");
        QVERIFY(!QFileInfo::exists(diary + ".new"));
    }

    void theCompilerReadsNoneOfTheUsersFiles_data() { addKernels(); }
    void theCompilerReadsNoneOfTheUsersFiles() {
        const Folder folder;
        const QString diary = folder.write("diario.txt", "secreto");
        for (const QString& source : {"#include \"" + diary + "\"\nint main() {}",
                                      QString("#include \"../diario.txt\"\nint main() {}"),
                                      "const char s[] = {\n#embed \"" + diary + "\"\n};\nint main() {}",
                                      R"(asm(".incbin \")" + diary + "\\\"\");\nint main() {}"}) {
            const QJsonObject report = run(folder, source);
            QCOMPARE(report["status"].toString(), "compile-error");
            QVERIFY(!QJsonDocument(report).toJson().contains("secreto"));
        }
    }

    void aGameReadsItsAssetsOnlyWhereThatCanBeConfined_data() { addKernels(); }
    void aGameReadsItsAssetsOnlyWhereThatCanBeConfined() {
        QFETCH(bool, hidesLandlock);
        const Folder folder;
        folder.write("juego/nivel.txt", "mapa");
        QCOMPARE(run(folder, printing("nivel.txt"))["console"].toString(),
                 sandbox::hasLandlock() && !hidesLandlock ? "[mapa]" : "[]");
    }

    void eachReplayStartsItsFolderAfresh() {
        if (!sandbox::hasLandlock()) QSKIP("without Landlock a game has no folder");
        Session session;
        session.open(programOf(programThat("FILE* f = fopen(\"record.txt\", \"a\"); fputs(\"x\", f); "
                                           "printf(\"%ld\", ftell(f)); fclose(f);")),
                     {}, 1);
        QCOMPARE(settle(session).console, "1");
        session.rerun({}, 1);
        QCOMPARE(settle(session).console, "1");
    }

    void noHelperOutlivesAKilledApplication_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("helpers");
        QTest::newRow("while a game runs")
            << gameWith("for (volatile int i = 0; i < 9999999;) i = i + 1;") << 2;
        QTest::newRow("while it compiles")
            << "#define A(x) x+x+x+x+x+x+x+x\n#if A(A(A(A(A(A(A(A(A(A(A(1)))))))))))\n#endif" << 3;
    }
    void noHelperOutlivesAKilledApplication() {
        QFETCH(QString, source);
        QFETCH(int, helpers);
        const Folder folder;
        Command command({"run", folder.write("a.cpp", source.toUtf8()), "--frames", "999999"});
        QList<qint64> started;
        QVERIFY(eventually([&] { return (started = descendantsOf(command.processId())).size() >= helpers; }));
        command.kill();
        QVERIFY(eventually([&] { return std::ranges::none_of(started, isRunning); }));
    }
};

CUADERNO_TEST_MAIN(ConfinementTest)
#include "confinement_test.moc"
