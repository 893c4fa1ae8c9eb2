// `cuaderno grade` on what a class really hands in.
#include "course/course.h"
#include "files/file_io.h"
#include "protocol/limits.h"
#include "site/site_writer.h"
#include "support/classroom.h"
#include "support/command.h"

#include <JlCompress.h>

using namespace cuaderno;
using namespace cuaderno::test;

class GradeTest : public QObject {
    Q_OBJECT

    /// The spreadsheet's rows, without their quotes.
    static QStringList gradesOf(const Folder& folder, const QStringList& arguments,
                                const char* locale = "es_ES.UTF-8") {
        qputenv("LC_ALL", locale);
        Command grade(
            QStringList{"grade", "--course", writeNewCourse(folder), "--csv", folder.filePath("notas.csv")} +
            arguments);
        if (grade.status() != 0) return {grade.errors()};
        return QString(contentsOf(folder.filePath("notas.csv"))).remove('"').trimmed().split("\r\n");
    }

private slots:
    void passingFailingAndNotTryingAreToldApart() {
        const Folder folder;
        HandIn boastful = handInOf("Berta", ballWith("x = 0;"));
        boastful.standings["clase/pelota/rebote"] = {true, 0};
        folder.write("e/1.entrega", bytesOf(handInOf("Álvaro Núñez",
                                                     "\xEF\xBB\xBF" + bouncingBall().replace('\n', "\r\n"))));
        folder.write("e/2.entrega", bytesOf(boastful));
        folder.write("e/3.entrega",
                     bytesOf(handInOf("Carla", ballWith("if (x > 320) x = 0;").replace('\n', "\r\n"))));
        const QStringList rows = gradesOf(folder, {folder.filePath("e")});
        QCOMPARE(rows.size(), 4);
        QVERIFY(contentsOf(folder.filePath("notas.csv")).startsWith("\xEF\xBB\xBF\"Nombre\";"));
        QVERIFY2(rows[1].startsWith("Álvaro Núñez;2027-01-01 12:00;1;1;superado;"), qUtf8Printable(rows[1]));
        QVERIFY(rows[2].startsWith("Berta;2027-01-01 12:00;0;1;falla;"));
        QVERIFY(rows[3].startsWith("Carla;2027-01-01 12:00;0;0;sin intentar;"));
        QVERIFY(gradesOf(folder, {folder.filePath("e")}, "es_MX.UTF-8")
                    .at(2)
                    .startsWith("Berta,2027-01-01 12:00,0,1,"));
    }

    void moodlesZipGivesEachLearnersNewestAndKeepsNamesakesApart() {
        const Folder folder;
        folder.write("z/Ana Gil_11_assignsubmission_file_/a.entrega",
                     bytesOf(handInOf("ana  gíl", ballWith(""), 1)));
        folder.write("z/Ana Gil_11_assignsubmission_file_/b.entrega",
                     bytesOf(handInOf("Ana Gil", bouncingBall(), 3)));
        folder.write("z/Ana Gil_11_assignsubmission_file_/foto.png", "no importa");
        folder.write("z/Raúl_12_assignsubmission_file_/a.entrega",
                     bytesOf(handInOf("Ana Gil", ballWith(""), 2)));
        folder.write("z/Iñigo_13_assignsubmission_file_/pelota.cpp", bouncingBall());
        QVERIFY(JlCompress::compressDir(folder.filePath("moodle.zip"), folder.filePath("z")));
        const QStringList rows = gradesOf(folder, {folder.filePath("moodle.zip")});
        QCOMPARE(rows.size(), 4);
        QVERIFY(rows[1].contains(";superado;") && rows[1].contains("La más reciente de 2"));
        QVERIFY(rows[1].section("Sin corregir: ", 1).contains("Ana Gil_11_assignsubmission_file_/a.entrega"));
        QVERIFY2(rows[2].startsWith("Iñigo;") && rows[2].contains("no es una entrega"),
                 qUtf8Printable(rows[2]));
        QVERIFY(rows[3].startsWith("Raúl («Ana Gil»);") && rows[3].contains(";falla;"));
        QVERIFY(rows[3].contains("lleva otro nombre"));
    }

    void everyLayoutOfMoodlesZipIsRead_data() {
        QTest::addColumn<QString>("joint");
        QTest::newRow("in folders") << "/";
        QTest::newRow("in folders, as older versions name them") << "_/";
        QTest::newRow("without folders") << "_";
    }
    void everyLayoutOfMoodlesZipIsRead() {
        QFETCH(QString, joint);
        const Folder folder;
        const auto upload = [&](const QString& prefix, const QString& name, const QByteArray& bytes) {
            folder.write("z/" + prefix + joint + name, bytes);
        };
        const auto workOf = [](const QString& name) {
            return bytesOf({name, "clase", QDateTime::currentDateTime()});
        };
        upload("Ana Peña_11_assignsubmission_file", "Ana Peña_7_assignsubmission_file_a.entrega",
               workOf("Ana Peña"));
        upload("Ana Peña_11_assignsubmission_onlinetext", "onlinetext.html", "<p>Hola");
        upload("Equipo 2_5_assignsubmission_file", "a.entrega", workOf("Blas"));
        upload("Equipo 2_5_assignsubmission_file", "b.entrega", workOf("Cruz"));
        upload("Grupo por defecto_assignsubmission_file", "juego.cpp", "int main() {}");
        upload("Participante_14_assignsubmission_file", "a.entrega", workOf("Dani"));
        QVERIFY(JlCompress::compressDir(folder.filePath("moodle.zip"), folder.filePath("z")));
        QStringList names;
        for (const QString& row : gradesOf(folder, {folder.filePath("moodle.zip")}).mid(1))
            names += row.section(';', 0, 0);
        QCOMPARE(names, QStringList({"Ana Peña", "Equipo 2 («Blas»)", "Equipo 2 («Cruz»)",
                                     "Grupo por defecto", "Participante («Dani»)"}));
    }

    void aBadHandInCostsOnlyItsOwnRow() {
        const Folder folder;
        HandIn escaping = handInOf("c", {});
        escaping.files.front().path = "ejercicios/clase/pelota/rebote/../../../../../fuera.cpp";
        folder.write("e/a.entrega", bytesOf(handInOf("a", ballWith("for (;;) {}"))));
        folder.write("e/b.entrega", bytesOf(handInOf("b", bouncingBall())).chopped(40));
        folder.write("e/c.entrega", bytesOf(escaping));
        QVERIFY(QFile::resize(folder.write("e/d.entrega", {}), 33LL * 1024 * 1024));
        folder.write("e/e.entrega", bytesOf(handInOf("e", bouncingBall())).replace("\"clase\"", "\"otro\""));
        folder.write("e/f.zip", "no es un ZIP");
        folder.write("e/g.entrega", bytesOf(handInOf("g", bouncingBall())));
        const QStringList rows = gradesOf(folder, {folder.filePath("e")});
        const QStringList expected{"Nombre", ";falla;",    "dañada",       "fuera del trabajo",
                                   "32 MB",  "otro curso", "descomprimir", ";superado;"};
        for (qsizetype row = 0; row < expected.size(); ++row)
            QVERIFY2(rows.value(row).contains(expected[row]), qUtf8Printable(rows.join('\n')));
    }

    void theReportShowsTheFailureAndNamesStayText() {
        const Folder folder;
        const QString file =
            folder.write("a.entrega", bytesOf(handInOf("=1+1 <b>Eva</b>", ballWith("// </pre><script>"))));
        QVERIFY(gradesOf(folder, {file, "--html", folder.filePath("informe")}).at(1).startsWith("'=1+1 <b>"));
        const QByteArray grid = contentsOf(folder.filePath("informe/index.html"));
        const QByteArray page = contentsOf(folder.filePath("informe/persona-1.html"));
        QVERIFY(grid.contains("La pelota rebota en los dos lados") && grid.contains("&lt;b&gt;Eva") &&
                !grid.contains("<b>Eva"));
        QVERIFY(page.contains("Esperaba que la pelota siguiera") && page.contains("&lt;script&gt;") &&
                !page.contains("<script>"));
        QCOMPARE(page.count("row-added"), 1);
        QCOMPARE(QImage(folder.filePath("informe/persona-1-1.png")).pixelColor(5, 5), QColor(0x1B2559));
    }

    void ownGamesAreNamedInTheMarksAndListedInTheReport() {
        const Folder folder;
        HandIn handIn = handInOf("Eva", bouncingBall());
        for (const auto& [path, bytes] : {std::pair{"Zeta/juego.cpp", "// la última"},
                                          {"Año <1>/juego.cpp", "// <b>mío"},
                                          {"Año <1>/nave.h", "// mi nave"},
                                          {"Año <1>/nave.png", "\x89PNG"}})
            handIn.files += {Workspace::idOfOwnGame(path), bytes, handIn.made};
        const QStringList rows = gradesOf(
            folder, {folder.write("a.entrega", bytesOf(handIn)), "--html", folder.filePath("informe")});
        QCOMPARE(rows.at(0).section(';', 5, 5), "Juegos propios");
        QCOMPARE(rows.at(1).section(';', 5, 5), "Año <1>, Zeta");
        QVERIFY(contentsOf(folder.filePath("informe/index.html")).contains("#juegos\">Año &lt;1&gt;, Zeta"));
        const QByteArray page = contentsOf(folder.filePath("informe/persona-1.html"));
        for (const char* shown : {"<h3>Año &lt;1&gt;", "&lt;b&gt;mío", "mi nave", "la última"})
            QVERIFY2(page.contains(shown), shown);
    }

    void aSourcePastTheLimitFailsAsItDoesForTheLearner() {
        const Folder folder;
        const QByteArray padded = bouncingBall() + QByteArray(limits::sourceBytes, ' ');
        QVERIFY(gradesOf(folder, {folder.write("a.entrega", bytesOf(handInOf("a", padded)))})
                    .at(1)
                    .contains(";falla;"));
    }

    void aCheckThatBreaksFailsNobody() {
        const Folder folder;
        const QString course = writeNewCourse(folder);
        const QString check = loadCourse(course)->chapters.front().exercises.front().checkFile;
        QVERIFY(writeAtomically(check,
                                contentsOf(check).replace("int main() {", "int main() { __builtin_trap();")));
        Command grade({"grade", "--course", course, "--csv", folder.filePath("notas.csv"), "--html",
                       folder.filePath("informe"),
                       folder.write("a.entrega", bytesOf(handInOf("a", bouncingBall())))});
        QCOMPARE(grade.status(), 0);
        QCOMPARE(grade.readAllStandardOutput(), "a: supera 0, falla 0, sin intentar 0; por revisar: 1\n");
        QVERIFY(contentsOf(folder.filePath("notas.csv")).contains("por revisar"));
        QVERIFY(contentsOf(folder.filePath("informe/persona-1.html")).contains("comprobar.cpp"));
    }

    void aComputerWithNoRoomMarksNobody() {
        const Folder folder;
        const QString file = folder.write("a.entrega", bytesOf(handInOf("a", bouncingBall())));
        Command grade(
            {"grade", "--course", writeNewCourse(folder), "--csv", folder.filePath("notas.csv"), file}, {},
            {{"TMPDIR", file}});
        QVERIFY(grade.errors().contains("carpeta temporal"));
        QVERIFY(!QFileInfo::exists(folder.filePath("notas.csv")));
    }

    void aSiteDoesNotTakeThePlaceOfAReport() {
        const Folder folder;
        gradesOf(folder, {folder.write("a.entrega", bytesOf(handInOf("a", bouncingBall()))), "--html",
                          folder.filePath("informe")});
        QVERIFY(!writeSite({{"referencia/index.html", "x"}}, folder.filePath("informe")));
        QVERIFY(QFileInfo::exists(folder.filePath("informe/persona-1.html")));
    }

    void wrongUsageIsNamed() {
        const Folder folder;
        const QString file = folder.write("a.entrega", bytesOf(handInOf("a", {})));
        QVERIFY(gradesOf(folder, {file, "--chapters", "1,7"}).front().contains("no existe el capítulo «7»"));
        QCOMPARE(Command({"grade", folder.filePath("nada.entrega")}).status(), 2);
        QCOMPARE(Command({"grade", "--csv", file, file, "--course", writeNewCourse(folder)}).status(), 2);
    }
};

CUADERNO_TEST_MAIN(GradeTest)
#include "grade_test.moc"
