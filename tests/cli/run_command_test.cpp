// The contract of `cuaderno run`, which outside scripts rely on.
#include "support/command.h"
#include "support/play.h"

using namespace cuaderno;
using namespace cuaderno::test;

class RunCommandTest : public QObject {
    Q_OBJECT

private slots:
    void jsonDescribesTheLastFrame() {
        const Folder folder;
        const QString game = "#include <cstdio>\n" +
                             gameWith("dibujarNumero(0, 0, numeroDeFotograma()); mostrarCaja({0, 0, 5, 5});",
                                      "Temporizador t(\"t\", 9); puts(\"año\");");
        Command run({"run", folder.write("a.cpp", game.toUtf8()), "--json"});
        QCOMPARE(run.nextJson(),
                 (QJsonObject{{"status", "running"},
                              {"frame", 600},
                              {"texts", QJsonArray{"600"}},
                              {"console", "año\n"},
                              {"overlays", QJsonObject{{"hitboxes", 1}, {"paths", 0}, {"timers", 1}}},
                              {"diagnostics", QJsonArray()}}));
        QCOMPARE(run.status(), 0);
    }

    void aFaultHasItsPlaceAndBothWordings() {
        const Folder folder;
        Command run({"run", folder.write("a.cpp", "int main() {\n  return año;\n}"), "--json"});
        const QJsonObject diagnostic = run.nextJson()["diagnostics"][0].toObject();
        QCOMPARE(run.status(), 1);
        QCOMPARE(diagnostic["file"].toString(), "a.cpp");
        QCOMPARE(diagnostic["line"].toInt(), 2);
        QCOMPARE(diagnostic["column"].toInt(), 10);
        QCOMPARE(diagnostic["message"].toString(), "use of undeclared identifier 'año'");
        QVERIFY(diagnostic["explanation"].toString().contains("«año»"));
    }

    void aShotHasOnlyTheOverlaysAskedFor() {
        const Folder folder;
        const QString file = folder.write("a.cpp", gameWith("mostrarCaja({10, 10, 50, 50}, true);").toUtf8());
        QCOMPARE(Command({"run", file, "--shot", folder.filePath("a.png")}).status(), 0);
        QCOMPARE(
            Command({"run", file, "--shot", folder.filePath("b.png"), "--overlays", "hitboxes"}).status(), 0);
        QCOMPARE(QImage(folder.filePath("a.png")).pixelColor(30, 90), QColor(0x0B0E1A));
        QCOMPARE(QImage(folder.filePath("b.png")).pixelColor(30, 90), QColor(0xFF4D4D));
    }

    void watchingAnswersEachSave() {
        const Folder folder;
        const auto save = [&](const QString& body) { return folder.write("a.cpp", gameWith(body).toUtf8()); };
        Command run({"run", save("dibujarTexto(0, 0, \"uno\");"), "--json", "--watch"});
        QCOMPARE(run.nextJson()["texts"][0].toString(), "uno");
        save("roto");
        QCOMPARE(run.nextJson()["status"].toString(), "compile-error");
        save("dibujarTexto(0, 0, \"dos\");");
        QCOMPARE(run.nextJson()["texts"][0].toString(), "dos");
    }

    void wrongUsageNamesItsCause_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const QString game = sourcePath("games/marciano/a.cpp");
        QTest::newRow("no file") << QStringList{"run"} << "falta ARCHIVO, como en «cuaderno run ARCHIVO»";
        QTest::newRow("mistyped command")
            << QStringList{"grdae", "--csv", "a"} << "run, check, export, grade";
        QTest::newRow("a course") << QStringList{"check", sourcePath("lessons")} << "escribe --course";
        QTest::newRow("missing file") << QStringList{"run", "nada.cpp"} << "nada.cpp: no existe";
        QTest::newRow("a device") << QStringList{"run", "/dev/zero"} << "no es un archivo normal";
        QTest::newRow("frames") << QStringList{"run", game, "--frames", "mil"} << "«mil»";
        QTest::newRow("overlay") << QStringList{"run", game, "--overlays", "cajas"}
                                 << "hitboxes,paths,timers";
        QTest::newRow("recording") << QStringList{"run", game, "--input", game} << "a.cpp:1:";
        QTest::newRow("chapter") << QStringList{"--chapter", "nada"} << "marciano-a";
        QTest::newRow("no display") << QStringList() << "no hay pantalla";
        QTest::newRow("command last")
            << QStringList{"--lang", "es", "run", game} << "va antes que sus opciones";
        QTest::newRow("English") << QStringList{"run", "--lang", "en"} << "FILE is missing";
    }
    void wrongUsageNamesItsCause() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        Command command(arguments);
        const QString errors = command.errors();
        QVERIFY2(errors.contains(cause), qUtf8Printable(errors));
        QCOMPARE(command.status(), 2);
    }

    void theHelpGivesTheOrderThatWorks() {
        for (const QString name : {"run", "doctor"}) {
            Command command({name, "--help"});
            QCOMPARE(command.status(), 0);
            QVERIFY(QString(command.readAll()).startsWith("Uso: cuaderno " + name + " [opciones]"));
        }
    }
};

CUADERNO_TEST_MAIN(RunCommandTest)
#include "run_command_test.moc"
