// No version of the learner's work is lost.
#include "support/environment.h"
#include "workspace/document.h"
#include "workspace/hand_in.h"
#include "workspace/learners.h"
#include "workspace/own_games.h"

using namespace cuaderno;
using namespace cuaderno::test;

class WorkspaceTest : public QObject {
    Q_OBJECT

    static QByteArrayList backupsOf(const Document& document) {
        QByteArrayList backups;
        for (const Backup& backup : document.history().backups()) backups.prepend(contentsOf(backup.path));
        return backups;
    }

private slots:
    void aFileThatNoProgramCanUseIsWorkButChangesNoVerdict() {
        const Folder folder;
        const Workspace workspace = Workspace::open(folder.path()).value();
        folder.write("juegos/Uno/juego.cpp", "x");
        const QString alone = fingerprintOf(workspace.changedFiles("juegos/Uno"));
        for (const char* name : {"juego.cpp.backup", "juego.cpp~", "ideas.odt"})
            folder.write(QString("juegos/Uno/") + name, "x");
        QCOMPARE(collectHandIn(workspace, "curso", {})->files.size(), 4);
        QCOMPARE(fingerprintOf(workspace.changedFiles("juegos/Uno")), alone);
        folder.write("juegos/Uno/nivel.txt", "x");
        QCOMPARE_NE(fingerprintOf(workspace.changedFiles("juegos/Uno")), alone);
    }

    void anUntouchedCopyFollowsTheCourseAndAChangedOneDoesNot() {
        const Folder folder;
        const Workspace workspace = Workspace::open(folder.path()).value();
        QVERIFY(workspace.provide("id", {{"a.cpp", "a1"}, {"b.h", "b1"}}));
        folder.write("id/b.h", "mío");
        QVERIFY(workspace.provide("id", {{"a.cpp", "a2"}, {"b.h", "b2"}}));
        QCOMPARE(contentsOf(folder.filePath("id/a.cpp")), "a2");
        QCOMPARE(contentsOf(folder.filePath("id/b.h")), "mío");
    }

    void formatOneKeepsItsLayout() {
        const Folder folder;
        const Workspace workspace = Workspace::open(folder.path()).value();
        QVERIFY(workspace.provide(Workspace::idOfChapter("curso", "uno"), {{"a.cpp", "a"}}));
        QCOMPARE(contentsOf(folder.filePath("formato.txt")), "1\n");
        QCOMPARE(contentsOf(folder.filePath("cursos/curso/uno/a.cpp")), "a");
    }

    void nothingIsWrittenWhereAStickWas_data() {
        QTest::addColumn<bool>("leavesMountPoint");
        QTest::newRow("its folder goes") << false;
        QTest::newRow("its mount point stays") << true;
    }
    void nothingIsWrittenWhereAStickWas() {
        QFETCH(bool, leavesMountPoint);
        const Folder folder;
        const Workspace stick = Workspace::open(folder.filePath("usb")).value();
        ProgressFile progress(stick, "c");
        const QString game = startOwnGame(stick, "Uno").value();
        Document document(stick, "juegos/Uno", game, {});
        QVERIFY(QDir().rename(stick.folder(), folder.filePath("fuera")));
        if (leavesMountPoint) QVERIFY(QDir().mkdir(stick.folder()));

        document.edit("mío");
        document.save();
        QVERIFY(document.problem().value().cause.contains("conecta la memoria"));
        QVERIFY(!document.backUp());
        QVERIFY(!progress.raise("a/x", {true, 0}));
        QVERIFY(!stick.create());
        QVERIFY(!stick.provide("id", {{"a.cpp", "a"}}));
        QVERIFY(!stick.setLearnerName("Ana"));
        QVERIFY(!addLearner(stick, "Ana"));
        QVERIFY(!startOwnGame(stick, "Dos"));
        QVERIFY(!addFileBeside(stick, game, "a.h", {}));
        QVERIFY(!importFiles({"Ana", "c", {}, {}, {{"juegos/Tres/juego.cpp", "x", {}}}}, stick));
        QVERIFY(!collectHandIn(stick, "c", {}));
        QVERIFY(!Workspace::reopen(stick.folder()));
        QCOMPARE(QFileInfo::exists(stick.folder()), leavesMountPoint);
        QVERIFY(!leavesMountPoint || QDir(stick.folder()).isEmpty());
    }

    void theFolderOfAFileEditedInPlaceIsNotMadeAgain() {
        const Folder folder;
        Document document(Workspace::open(folder.filePath("trabajo")).value(), "id",
                          folder.write("usb/a.cpp", "uno"), {});
        QVERIFY(QDir().rename(folder.filePath("usb"), folder.filePath("fuera")));
        document.edit("dos");
        document.save();
        QVERIFY(!document.isSaved() && !QFileInfo::exists(folder.filePath("usb")));
    }

    void aLaterFormatIsRefused() {
        const Folder folder;
        folder.write("formato.txt", "2\n");
        QVERIFY(Workspace::open(folder.path()).error().cause.contains("más reciente"));
    }

    void aFileKeepsItsMarkAndLineEnds() {
        const Folder folder;
        Document document(Workspace::open(folder.path()).value(), "id",
                          folder.write("a.cpp", "\xEF\xBB\xBFuno\r\n"), {});
        QCOMPARE(document.text(), "uno\n");
        document.edit("uno\naño\n");
        document.save();
        QCOMPARE(contentsOf(document.path()), "\xEF\xBB\xBFuno\r\naño\r\n");
    }

    void whatAnotherEditorSavedMeanwhileIsBackedUp() {
        const Folder folder;
        Document document(Workspace::open(folder.path()).value(), "id", folder.write("a.cpp", "uno"), {});
        folder.write("a.cpp", "suyo");
        document.edit("mío");
        document.save();
        QCOMPARE(contentsOf(document.path()), "mío");
        QCOMPARE(backupsOf(document), QByteArrayList{"suyo"});
    }

    void unsavedTextIsBackedUpBeforeAReload() {
        const Folder folder;
        Document document(Workspace::open(folder.path()).value(), "id", folder.write("a.cpp", "uno"), {});
        document.edit("mío");
        folder.write("a.cpp", "suyo");
        document.reload();
        QCOMPARE(document.text(), "suyo");
        QCOMPARE(backupsOf(document), QByteArrayList{"mío"});
    }

    void aFileThatIsNotTextIsReportedAndKept() {
        const Folder folder;
        const QByteArray utf16("\xFF\xFEx\0", 4);
        Document document(Workspace::open(folder.path()).value(), "id", folder.write("a.cpp", utf16),
                          "original");
        QVERIFY(document.problem().value().cause.contains("UTF-16"));
        document.save();
        QCOMPARE(contentsOf(document.path()), utf16);
        document.edit("nuevo");
        document.save();
        QCOMPARE(backupsOf(document), QByteArrayList{utf16});
        QVERIFY(!document.problem());
    }

    void nothingIsReplacedWithoutABackup() {
        const Folder folder;
        folder.write("copias", "not a folder");
        Document document(Workspace::open(folder.path()).value(), "id", folder.write("a.cpp", "mío"),
                          "original");
        QVERIFY(!document.replace(document.original()));
        QCOMPARE(document.text(), "mío");
    }
};

CUADERNO_TEST_MAIN(WorkspaceTest)
#include "workspace_test.moc"
