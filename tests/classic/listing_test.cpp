// A classic program has the faults, the variables and the confinement of any other.
#include "classic/listing.h"
#include "support/command.h"

using namespace cuaderno;
using namespace cuaderno::test;

class ListingTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultHasItsLine_data() {
        QTest::addColumn<Program>("program");
        QTest::addColumn<int>("line");
        QTest::newRow("an index") << consoleWith("int a[3]; for (i = 0;; i++) a[i] = 0;") << 7;
        QTest::newRow("a division") << consoleWith("delay(50); n = 1 / i;") << 7;
        QTest::newRow("a null bitmap, inside Allegro") << allegroWith("draw_sprite(screen, 0, 0, 0);") << 6;
    }
    void aFaultHasItsLine() {
        QFETCH(Program, program);
        QFETCH(int, line);
        const RunState run = playWith(program, 9);
        QVERIFY2(run.status == Status::Crashed, accountOf(run));
        QCOMPARE(run.diagnostics.front().location.line, line);
    }

    void variablesAreReadWhileItWaits() {
        const Folder folder;
        const QString file =
            folder.write("A.C", "struct { int x; } nave = {3};\nmain() { int vidas = 2; getch(); }");
        const QJsonObject run = Command({"run", file, "--frames", "5", "--json", "--variables"}).nextJson();
        QCOMPARE(QJsonDocument(run["variables"].toObject()).toJson(QJsonDocument::Compact),
                 "{\"nave\":{\"x\":3},\"vidas\":2}");
    }

    void argumentsReachMainAndBringTheirFiles() {
        const Folder folder;
        folder.write("nivel.txt", "7");
        const QString file = folder.write("a.c", "#include <stdio.h>\nmain(int n, char** v) { printf(\"%d %c "
                                                 "%s\", n, fgetc(fopen(v[1], \"r\")), v[2]); }");
        QCOMPARE(Command({"run", file, "--json", "--", "nivel.txt", "--dos años"})
                     .nextJson()["console"]
                     .toString(),
                 "3 7 --dos años");
    }

    void theReportReadsOldBytesAsTheScreenDoes_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("text");
        const QByteArray dos = "printf(\"a\xA4o \xC9\xC3\");";
        const QByteArray windows = "setlocale(LC_ALL, \"spanish\"); printf(\"a\xF1o \xC3\");";
        QTest::newRow("waiting") << dos + "getch();" << "año ╔├";
        QTest::newRow("finished") << dos << "año ╔├";
        QTest::newRow("crashed") << dos + "*(int*)0 = 1;" << "año ╔├";
        QTest::newRow("Windows-1252") << windows << "año Ã";
        QTest::newRow("one code page and then the other") << dos + windows << "año ╔├año Ã";
        QTest::newRow("UTF-8 among old bytes") << QByteArray("printf(\"\xCD\xBB ñ€\");") << "═╗ ñ€";
    }
    void theReportReadsOldBytesAsTheScreenDoes() {
        QFETCH(QByteArray, body);
        const Folder folder;
        const QString file = folder.write(
            "a.c", "#include <stdio.h>\n#include <conio.h>\n#include <locale.h>\nmain() { " + body + " }");
        QTEST(Command({"run", file, "--frames", "5", "--json"}).nextJson()["console"].toString(), "text");
    }

    void itStartsNoProcessAndOpensNoSocket() {
        const Folder folder;
        const QByteArray touch = "touch '" + folder.filePath("x").toUtf8() + "'";
        for (const QByteArray& attempt :
             {QByteArray("fork();"), QByteArray("socket(2, 1, 0);"),
              QByteArray("system(\"cls & " + touch + "\");"), QByteArray("popen(\"" + touch + "\", \"r\");")})
            QCOMPARE(playWith(consoleWith(attempt), 1).status, Status::Blocked);
        QVERIFY(!QFileInfo::exists(folder.filePath("x")));
    }

    void itNeitherReadsNorWritesTheUsersFiles() {
        const Folder folder;
        const QString diary = folder.write("diario.txt", "secreto");
        const RunState run =
            playWith(allegroWith("char* f = \"" + diary.toUtf8() +
                                 "\"; printf(\"%d%d%d%d\", !fopen(f, \"r\"), !fopen(f, \"w\"),"
                                 "!pack_fopen(f, F_READ), !pack_fopen(f, F_WRITE)); delete_file(f);"),
                     1);
        QCOMPARE(outputOf(run), "1111");
        QCOMPARE(contentsOf(diary), "secreto");
    }
};

CUADERNO_TEST_MAIN(ListingTest)
#include "listing_test.moc"
