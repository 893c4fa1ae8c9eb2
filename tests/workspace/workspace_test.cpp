// No version of the learner's work is lost.
#include "support/environment.h"
#include "workspace/document.h"
#include "workspace/workspace.h"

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

    void aLaterFormatIsRefused() {
        const Folder folder;
        folder.write("formato.txt", "2\n");
        QVERIFY(Workspace::open(folder.path()).error().cause.contains("más reciente"));
    }

    void aFileKeepsItsMarkAndLineEnds() {
        const Folder folder;
        Document document(folder.write("a.cpp", "\xEF\xBB\xBFuno\r\n"), folder.filePath("copias"), {});
        QCOMPARE(document.text(), "uno\n");
        document.edit("uno\naño\n");
        document.save();
        QCOMPARE(contentsOf(document.path()), "\xEF\xBB\xBFuno\r\naño\r\n");
    }

    void whatAnotherEditorSavedMeanwhileIsBackedUp() {
        const Folder folder;
        Document document(folder.write("a.cpp", "uno"), folder.filePath("copias"), {});
        folder.write("a.cpp", "suyo");
        document.edit("mío");
        document.save();
        QCOMPARE(contentsOf(document.path()), "mío");
        QCOMPARE(backupsOf(document), QByteArrayList{"suyo"});
    }

    void unsavedTextIsBackedUpBeforeAReload() {
        const Folder folder;
        Document document(folder.write("a.cpp", "uno"), folder.filePath("copias"), {});
        document.edit("mío");
        folder.write("a.cpp", "suyo");
        document.reload();
        QCOMPARE(document.text(), "suyo");
        QCOMPARE(backupsOf(document), QByteArrayList{"mío"});
    }

    void aFileThatIsNotUtf8IsReportedAndKept() {
        const Folder folder;
        Document document(folder.write("a.cpp", "\n// a\xF1o"), folder.filePath("copias"), "original");
        QCOMPARE(document.problem().value().line, 2);
        document.save();
        QCOMPARE(contentsOf(document.path()), "\n// a\xF1o");
        document.edit("nuevo");
        document.save();
        QCOMPARE(backupsOf(document), QByteArrayList{"\n// a\xF1o"});
        QVERIFY(!document.problem());
    }

    void nothingIsReplacedWithoutABackup() {
        const Folder folder;
        Document document(folder.write("a.cpp", "mío"), folder.write("copias", "not a folder"), "original");
        QVERIFY(!document.replace(document.original()));
        QCOMPARE(document.text(), "mío");
    }
};

CUADERNO_TEST_MAIN(WorkspaceTest)
#include "workspace_test.moc"
