// `cuaderno check` passes our course, and names the place of each mistake in another.
#include "support/command.h"

using namespace cuaderno;
using namespace cuaderno::test;

class CourseCheckTest : public QObject {
    Q_OBJECT

private slots:
    void ourCourseIsInOrder() {
        Command check({"check"});
        QCOMPARE(check.errors(), "");
        QCOMPARE(check.status(), 0);
    }

    void aCourseSavedOnWindowsIsInOrder() {
        const Folder folder;
        const QString course = writeSmallCourse(folder);
        for (const QString name : {"curso.toml", "uno/capitulo.md", "uno/uno.cpp", "uno/uno.rec"})
            folder.write("curso/" + name,
                         "\xEF\xBB\xBF" + contentsOf(course + '/' + name).replace('\n', "\r\n"));
        QCOMPARE(Command({"check", "--course", course}).status(), 0);
    }

    void aFileThatNothingUsesIsReported() {
        const Folder folder;
        folder.write("curso/uno/capitulo.md~", "an editor's backup, which is no fault");
        const QString orphan = folder.write("curso/uno/viejo.svg", "<svg/>");
        QCOMPARE(Command({"check", "--course", writeSmallCourse(folder)}).errors().section(": ", 0, 0),
                 orphan);
    }

    void twoChaptersWithOneNumberAreReported() {
        const Folder folder;
        const QString manifest = writeSmallCourse(folder) + "/curso.toml";
        folder.write("curso/curso.toml", contentsOf(manifest).replace("numero = 2", "numero = 1"));
        QVERIFY(Command({"check", "--course", folder.filePath("curso")}).errors().contains("«numero»"));
    }

    void aMistakeIsReportedAtItsLine_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("report");
        const auto row = [](const char* file, const char* right, const char* wrong, const char* report) {
            QTest::newRow(wrong) << file << right << wrong << report;
        };
        row("curso.toml", "capas", "capa", "curso.toml:18: no existe la clave «capa»");
        row("curso.toml", "\"timers\"", "\"relojes\"", "curso.toml:13: las capas son");
        row("curso.toml", "\"mini\"", "\"../mini\"", "curso.toml:1: «id» solo puede");
        row("curso.toml", "numero = 1", "numero = ",
            "curso.toml:8: no es TOML válido en la columna 10: escribe cada línea como clave = valor");
        row("curso.toml", "\"mini\"", "“mini”",
            "curso.toml:1: no es TOML válido en la columna 6: escribe cada línea como clave = valor, con los "
            "textos entre comillas rectas");
        row("curso.toml", "\"mini\"", R"("C:\mini")", R"(cada \ se escribe \\)");
        row("curso.toml", "numero = 1", "numero = 1\nnumero = 2", "ya aparece antes");
        row("curso.toml", "\"mini\"", "\"mini\"\nsoluciones = \"no\"",
            "curso.toml:2: «soluciones» tiene que ser true o false");
        row("curso.toml", "[[parte]]", "[[parte]", "una sección empieza con");
        row("uno/capitulo.md", "#dibujar", "#pintar",
            "capitulo.md:5: uno.cpp: no hay ninguna declaración de «pintar»");
        row("uno/capitulo.md", "../dos/", "../tres/", "capitulo.md:3: no existe el archivo");
        row("uno/capitulo.md", "uno.cpp#dibujar", "../../diario.txt#x",
            "capitulo.md:5: «../../diario.txt» está fuera");
        row("uno/capitulo.md", "../dos/capitulo.md", "javascript:x", "capitulo.md:3: «javascript:x» no es");
        row("uno/capitulo.md", "#píxel", "#vóxel", "capitulo.md:11: el glosario no tiene «vóxel»");
        row("glosario.md", "pantalla", "[pantalla](tres.md)", "glosario.md:5: no existe el archivo");
        row("dos/dos.cpp", "int pasos = 0;", "int pasos = 0, sobra;", "dos.cpp:5: ");
        row("dos/dos.cpp", "pasos++", "pasos /= pasos", "dos.cpp:7: División entre cero");
        row("dos/dos.rec", "seed", "semilla", "dos.rec:1: «semilla»");
    }
    void aMistakeIsReportedAtItsLine() {
        QFETCH(QString, file);
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        QFETCH(QString, report);
        const Folder folder;
        const QString course = writeSmallCourse(folder);
        folder.write("curso/" + file,
                     contentsOf(course + '/' + file).replace(right.toUtf8(), wrong.toUtf8()));
        Command check({"check", "--course", course});
        const QString errors = check.errors();
        QVERIFY2(errors.contains(report), qUtf8Printable(errors));
        QCOMPARE(check.status(), 1);
    }
};

CUADERNO_TEST_MAIN(CourseCheckTest)
#include "course_check_test.moc"
