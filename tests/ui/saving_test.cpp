// Work is never lost, whatever is done in the window.
#include "support/window.h"

#include <QAbstractButton>
#include <QMessageBox>

using namespace cuaderno;
using namespace cuaderno::test;

class SavingTest : public QObject {
    Q_OBJECT

    static void pullOutTheStick(const Folder& folder) {
        QVERIFY(QDir().rename(folder.filePath("trabajo"), folder.filePath("fuera")));
    }

    static void plugItBackIn(const Folder& folder, const Window& window) {
        QVERIFY(QDir().rename(folder.filePath("fuera"), folder.filePath("trabajo")));
        QVERIFY(eventually([&] { return !window.workbook.fileProblem(); }));
    }

private slots:
    void init() { QSettings().clear(); }

    void theLearnersCopyIsSavedAndTheCourseIsNot() {
        const Folder folder;
        {
            Window window(folder);
            window.retype("Rojo", "Verde /* año */");
        }
        QVERIFY(!contentsOf(folder.filePath("curso/uno/uno.cpp")).contains("Verde"));
        const Window again(folder);
        QVERIFY(again.editor().text().contains("Verde /* año */"));
    }

    void aCourseFileOpenedByItsPathIsStillNotWritten() {
        const Folder folder;
        Window window(folder);
        const QString extra = folder.write("curso/extra.cpp", "int main() {}");
        QVERIFY(window.workbook.openFile(extra));
        window.retype("{}", "{ }");
        window.awaitEdit();
        QCOMPARE(contentsOf(extra), "int main() {}");
        QCOMPARE(contentsOf(window.workbook.document()->path()), "int main() { }");
    }

    void aLoneFileIsEditedInPlace() {
        const Folder folder;
        Window window(folder);
        const QString file = folder.write("mi juego.cpp", gameWith("dibujarTexto(0, 0, \"uno\");").toUtf8());
        QVERIFY(window.workbook.openFile(file));
        QVERIFY(!window.find<LessonView>().isVisible());
        window.retype("uno", "dos");
        QCOMPARE(textsOf(window.awaitEdit()), QStringList{"dos"});
        QVERIFY(contentsOf(file).contains("dos"));
    }

    void yesterdaysVersionOfAnOwnGameGoesToItsHistory() {
        const Folder folder;
        Window window(folder);
        QVERIFY(
            window.workbook.openFile(folder.write("trabajo/juegos/Mío/juego.cpp", "int main() {} // ayer")));
        window.paste("x");
        window.awaitEdit();
        QCOMPARE(contentsOf(window.workbook.document()->history().backups().value(0).path),
                 "int main() {} // ayer");
    }

    void anUnsavedGameIsHandedInFromAWorkspaceBehindALink() {
        const Folder folder;
        const QString file = folder.write("de verdad/juegos/Mío/juego.cpp", "int main() {}");
        QVERIFY(QFile::link(folder.filePath("de verdad"), folder.filePath("trabajo")));
        Window window(folder);
        QVERIFY(window.workbook.openFile(file));
        QVERIFY(QFile::remove(file) && QDir().mkdir(file));
        window.paste("// sin guardar");
        QCOMPARE(window.workbook.collectWork().value().filesOf("juegos/Mío")["juego.cpp"], "// sin guardar");
    }

    void aProgramThatCannotBeGatheredMarksTheGameAsOld() {
        const Folder folder;
        Window window(folder);
        QVERIFY(window.workbook.openFile(folder.write("a/a.cpp", gameWith("").toUtf8())));
        settle(window.session());
        QVERIFY(QFile::resize(folder.write("a/mapa.dat", ""), 33LL * 1024 * 1024));
        window.paste(gameWith("puts(\"mapa.dat\");"));
        window.awaitEdit();
        QVERIFY2(window.notice().contains("última versión"), qUtf8Printable(window.notice()));
    }

    void openingThePageThatWasLeftKeepsItsPlace() {
        const Folder folder;
        const Workspace workspace = Workspace::open(folder.filePath("trabajo")).value();
        QVERIFY(ProgressFile(workspace, "mini").setBookmark({"uno", {}, 40}));
        const Window window(folder);
        QCOMPARE(ProgressFile(workspace, "mini").bookmark().position, 40);
    }

    void eachChapterKeepsItsTextAndItsUndo() {
        const Folder folder;
        Window window(folder);
        window.retype("Rojo", "");
        window.clickButton("next");
        QVERIFY(window.editor().text().contains("Temporizador"));
        QVERIFY(!contentsOf(folder.filePath("trabajo/cursos/mini/uno/uno.cpp")).contains("Rojo"));
        window.clickButton("previous");
        window.clickEditor();
        Window::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(window.editor().text().contains("Rojo"));
    }

    void onlyFilesLeftLongAgoLoseAnUndoThatHasGrownLarge() {
        const Folder folder;
        Window window(folder);
        QList<const CodeEditor*> editors;
        for (int file = 0; file < 11; ++file) {
            QVERIFY(
                window.workbook.openFile(folder.write(QString("%1.cpp").arg(file), gameWith("").toUtf8())));
            editors += &window.editor();
            window.paste(gameWith("") + QString("// ...\n").repeated(file == 1 || file == 3 ? 160'000 : 1));
        }
        QList<int> forgotten;
        for (int file = 0; file < editors.size(); ++file) {
            if (!editors[file]->isUndoAvailable()) forgotten += file;
        }
        QCOMPARE(forgotten, QList<int>{1});
    }

    void restoringCanBeUndoneAndLeavesABackup() {
        const Folder folder;
        Window window(folder);
        window.retype("Rojo", "Verde /* ñ */");
        const QString mine = window.editor().text();
        window.clickButton("restore");
        QCOMPARE(window.editor().text(), window.workbook.document()->original());
        QCOMPARE(contentsOf(window.workbook.document()->history().backups().at(0).path), mine.toUtf8());

        Window::press(Qt::Key_Z, Qt::ControlModifier);
        window.awaitEdit();
        QCOMPARE(contentsOf(window.workbook.document()->path()), mine.toUtf8());
    }

    void whenTheStickIsPulledOutTheCopyOfferedIsTheUnsavedFile() {
        const Folder folder;
        Window window(folder);
        pullOutTheStick(folder);
        window.retype("Rojo", "Verde");
        window.awaitEdit();
        QVERIFY(window.banners().contains("conecta la memoria"));
        window.clickButton("next");
        QVERIFY(!window.main.close());
        for (QAbstractButton* button : window.find<QMessageBox>().buttons()) {
            if (button->text().startsWith("Guardar")) button->click();
        }
        QCoreApplication::sendPostedEvents();
        window.chooseFile(folder.filePath("copia.cpp"));
        QVERIFY(contentsOf(folder.filePath("copia.cpp")).contains("Verde"));
    }

    void aPageOpenedWithoutTheStickIsSavedWhenItReturns() {
        const Folder folder;
        Window window(folder);
        pullOutTheStick(folder);
        window.clickButton("next");
        window.retype("#include", "/* mío */ #include");
        window.awaitEdit();
        QVERIFY(window.banners().contains("no están guardados"));
        QVERIFY(!QFileInfo::exists(folder.filePath("trabajo")));

        plugItBackIn(folder, window);
        QVERIFY(contentsOf(folder.filePath("trabajo/cursos/mini/dos/dos.cpp")).contains("mío"));
        QCOMPARE(ProgressFile(window.workbook.workspace(), "mini").bookmark().page, "dos");
        QCOMPARE(window.banners(), "");
    }

    void workThatReturnsWithTheStickIsShownAndNotOverwritten_data() {
        QTest::addColumn<bool>("typesMeanwhile");
        QTest::newRow("only read") << false;
        QTest::newRow("typed in") << true;
    }
    void workThatReturnsWithTheStickIsShownAndNotOverwritten() {
        QFETCH(bool, typesMeanwhile);
        const Folder folder;
        Window window(folder);
        const QByteArray earlier = "int main() {} // de ayer\n";
        const QString file = folder.write("trabajo/cursos/mini/dos/dos.cpp", earlier);
        pullOutTheStick(folder);
        window.clickButton("next");
        if (typesMeanwhile) window.retype("#include", "/* mío */ #include");
        window.awaitEdit();

        plugItBackIn(folder, window);
        QCOMPARE(contentsOf(file), earlier);
        QCOMPARE(window.editor().text(), earlier);
        QCOMPARE(window.banners().contains("Historial"), typesMeanwhile);
        QCOMPARE(contentsOf(window.workbook.document()->history().backups().value(0).path).contains("mío"),
                 typesMeanwhile);
    }

    void theGameKeepsThePicturesThatWentWithTheStick() {
        const Folder folder;
        Window window(folder);
        QImage dot(4, 4, QImage::Format_RGB32);
        dot.fill(Qt::green);
        for (const QString name : {"punto.png", "otro.png"})
            QVERIFY(dot.save(folder.filePath("trabajo/cursos/mini/uno/" + name)));
        window.paste(gameWith("dibujarSprite(\"punto.png\", 50, 50, 5);"));
        window.awaitEdit();
        pullOutTheStick(folder);
        window.retype("50, 50", "90, 50");
        QVERIFY(window.awaitEdit().diagnostics.empty());
        window.clickButton("next");
        window.clickButton("previous");
        QVERIFY(window.awaitEdit().diagnostics.empty());
        QCOMPARE(window.colorAt({100, 60}), QColor(Qt::green));

        window.retype("punto", "otro");
        window.awaitEdit();
        QVERIFY2(eventually([&] { return window.notice().contains("Conecta la memoria"); }),
                 qUtf8Printable(window.notice()));
        plugItBackIn(folder, window);
        QVERIFY(window.awaitEdit().diagnostics.empty());
    }

    void aFailedSaveIsShownUntilItSucceeds() {
        const Folder folder;
        const QString obstacle = folder.write("trabajo", "a file where the folder should be");
        Window window(folder);
        window.retype("Rojo", "Verde");
        window.awaitEdit();
        QVERIFY(window.banners().contains("no están guardados"));
        QCOMPARE(window.colorAt({120, 100}), QColor(0x5BD15B));
        QVERIFY(!window.main.close());
        window.find<QMessageBox>().reject();

        QVERIFY(QFile::remove(obstacle));
        QVERIFY(eventually([&] { return window.banners().isEmpty(); }));
        QVERIFY(contentsOf(window.workbook.document()->path()).contains("Verde"));
    }
};

CUADERNO_TEST_MAIN(SavingTest)
#include "saving_test.moc"
