// A teacher's own course: starting one, proving its exercises, and packing it.
#include "authoring/content_cache.h"
#include "course/patch.h"
#include "render/frame_painter.h"
#include "support/classroom.h"
#include "support/command.h"
#include "support/play.h"

#include <QDirIterator>
#include <QStringEncoder>

using namespace cuaderno;
using namespace cuaderno::test;

class AuthoringTest : public QObject {
    Q_OBJECT

    static QStringList namesUnder(const QString& folder) {
        QStringList names;
        for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            names += file.nextFileInfo().fileName();
        return names;
    }

private slots:
    void aFullCacheDropsItsOldestFiles() {
        const Folder cache;
        for (qsizetype index = 0; index < mostCachedFiles; ++index) {
            QFile old(cache.filePath(QString::number(index)));
            QVERIFY(old.open(QIODevice::WriteOnly) &&
                    old.setFileTime(QDateTime::fromSecsSinceEpoch(index + 1), QFile::FileModificationTime));
        }
        keepInCache(cache.filePath("new"), "x");
        const QStringList kept = QDir(cache.path()).entryList(QDir::Files);
        QCOMPARE(kept.size(), mostCachedFiles / 2);
        QVERIFY(kept.contains("new") && !kept.contains("0"));
    }

    void aNewCourseIsInOrderAndOverwritesNothing() {
        const Folder folder;
        QCOMPARE(Command({"new", folder.filePath("Mi Año")}).status(), 0);
        QVERIFY(contentsOf(folder.filePath("Mi Año/curso.toml")).contains("id = \"mi-ano\""));
        QCOMPARE(Command({"check", "--course", folder.filePath("Mi Año")}).errors(), "");
        QCOMPARE(Command({"new", folder.path()}).status(), 2);
    }

    void theTeachersGuideAddsAChapterAndAnExercise() {
        const Folder folder;
        QCOMPARE(Command({"new", folder.filePath("mi-curso")}).status(), 0);
        const QRegularExpression step("`(mi-curso/[^`]+)`[^`]*\\n```\\w+\\n([\\s\\S]*?)```");
        for (const auto& match : step.globalMatch(QString(contentsOf(sourcePath("docs/docentes.md")))))
            folder.write(match.captured(1),
                         contentsOf(folder.filePath(match.captured(1))) + match.captured(2).toUtf8());
        Command check({"check", "--course", folder.filePath("mi-curso")});
        QCOMPARE(check.errors(), "");
        QVERIFY(check.readAllStandardOutput().contains("Ejercicios: 2."));

        const Recording demo = loadRecording(folder.filePath("mi-curso/lluvia/lluvia.rec")).value();
        const RunState last =
            play(loadProgram(folder.filePath("mi-curso/lluvia/lluvia.cpp")).value(), demo.demoLength(), demo);
        QVERIFY2(snapshotAsPng(*last.picture, {}) != snapshotAsPng(*play(gameWith("")).picture, {}),
                 "the demo ends on an empty screen");
    }

    void aCopyOfOurCourseStandsAlone() {
        const Folder folder;
        QCOMPARE(Command({"new", "--copy", folder.filePath("mío")}).status(), 0);
        QCOMPARE(Command({"check", "--course", folder.filePath("mío"), "--chapters", "comecocos"}).errors(),
                 "");
        QVERIFY(namesUnder(folder.path()).filter("solucion.").size() >= 63);
    }

    void aPackHasNoSolutionsAndStillWorks() {
        const Folder folder;
        folder.write(QFileInfo(writeNewCourse(folder)).fileName() + "/examen.txt", "privado");
        QCOMPARE(Command({"pack", folder.filePath("p"), "--course", writeNewCourse(folder)}).status(), 0);
        QCOMPARE(namesUnder(folder.filePath("p")).filter(QRegularExpression("solucion|otra|trampa|examen")),
                 QStringList());
        QCOMPARE(Command({"check", "--course", folder.filePath("p")}).errors(), "");
    }

    void aBrokenCourseIsNotPacked() {
        const Folder folder;
        const QString course = writeNewCourse(folder);
        const QString solution = "clase/pelota/ejercicios/rebote/solucion.diff";
        folder.write(solution, contentsOf(folder.filePath(solution)).replace("x < 0 || ", ""));
        Command pack({"pack", folder.filePath("p"), "--course", course});
        QCOMPARE(pack.status(), 1);
        QVERIFY(pack.errors().contains("esta solución no pasa"));
        QVERIFY(!QFileInfo::exists(folder.filePath("p")));
    }

    void filesAsPeopleSaveThemAreInOrder() {
        const Folder folder;
        const QDir course(writeNewCourse(folder));
        for (QDirIterator file(course.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString name = course.relativeFilePath(file.next());
            const QString text = QString(contentsOf(file.filePath())).replace('\n', " \r\n");
            folder.write("clase/" + name,
                         "\xEF\xBB\xBF" + text.normalized(QString::NormalizationForm_D).toUtf8());
        }
        QCOMPARE(Command({"check", "--course", course.path()}).errors(), "");
        folder.write("clase/pelota/capitulo.md",
                     QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString("# Año")));
        QVERIFY(Command({"check", "--course", course.path()}).errors().contains("UTF-8"));
    }

    void aWeakExerciseIsReported_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("report");
        const auto row = [](const char* file, const char* right, const char* wrong, const char* report) {
            QTest::newRow(report) << file << right << wrong << report;
        };
        row("solucion.diff", "x < 0 || ", "", "solucion.diff: esta solución no pasa");
        row("otra.diff", "x = 0;", "x = 1;", "otra.diff:1: el programa no tiene estas líneas");
        row("trampa.diff", "numeroDeFotograma() % 100 == 0", "x < 1 || x > 319",
            "trampa.diff: esta trampa pasa");
        row("comprobar.cpp", "rebota);", "[] { avanzar(); });", "un programa vacío pasa");
        row("comprobar.cpp", "rebota);", "rebota); objetivo(\"Nada\", [] {});",
            "el programa de partida ya cumple «Nada»");
        row("comprobar.cpp", "rebota);", "rebota)", "comprobar.cpp: Línea ");
        row("enunciado.md", "#mover", "#botar", "enunciado.md:3: pelota.cpp: no hay ninguna declaración");
        row("../../capitulo.md", "(ejercicios/rebote/enunciado.md)", "", "le falta el enlace a un ejercicio");
    }
    void aWeakExerciseIsReported() {
        QFETCH(QString, file);
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        QFETCH(QString, report);
        const Folder folder;
        const QString course = writeNewCourse(folder);
        const QString name = "clase/pelota/ejercicios/rebote/" + file;
        folder.write(name, contentsOf(folder.filePath(name)).replace(right.toUtf8(), wrong.toUtf8()));
        const QString errors = Command({"check", "--course", course}).errors();
        QVERIFY2(errors.contains(report), qUtf8Printable(errors));
    }

    void aPatchGoesWhereItsLinesAre() {
        QCOMPARE(applyPatch("a\n\nb\nc\n", "--- x\n+++ y\n@@ -9,3 +9,3 @@\n a\n\n-b\n+B\n@@\n c\n+d\n", "p")
                     .value(),
                 "a\n\nB\nc\nd\n");
        QVERIFY(applyPatch("a\na\n", "@@\n-a\n", "p").error().cause.contains("varios sitios"));
        QCOMPARE(applyPatch("a\n", "@@\n-a\nb\n", "p").error().line, 3);
    }
};

CUADERNO_TEST_MAIN(AuthoringTest)
#include "authoring_test.moc"
