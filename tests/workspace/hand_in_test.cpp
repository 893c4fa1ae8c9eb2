// Work and progress that travel, or that two windows share, lose nothing.
#include "support/classroom.h"
#include "workspace/document.h"
#include "workspace/learners.h"

using namespace cuaderno;
using namespace cuaderno::test;

class HandInTest : public QObject {
    Q_OBJECT

    static constexpr auto file = "ejercicios/clase/pelota/rebote/pelota.cpp";

    static Workspace workspaceIn(const Folder& folder) { return Workspace::open(folder.path()).value(); }

    static QByteArray newestBackupIn(const Folder& folder) {
        return contentsOf(History(workspaceIn(folder), "ejercicios/clase/pelota/rebote", "pelota.cpp")
                              .backups()
                              .value(0)
                              .path);
    }

    static void writeOn(const Folder& folder, int day, const QByteArray& code) {
        QFile written(folder.write(file, code));
        QVERIFY(written.open(QIODevice::Append) &&
                written.setFileTime(handInOf({}, {}, day).made, QFile::FileModificationTime));
    }

private slots:
    void aHandInCarriesWhatTheLearnerChanged() {
        const Folder school;
        const Folder home;
        QVERIFY(workspaceIn(school).setLearnerName("Íñigo"));
        QVERIFY(
            workspaceIn(school).provide("cursos/clase/pelota", {{"igual.cpp", "a"}, {"cambiado.h", "b"}}));
        school.write("cursos/clase/pelota/cambiado.h", "mío");
        school.write("juegos/Mi año/nave.png", QByteArray("\x89\0\xFF", 3));
        school.write("cursos/otro/uno/a.cpp", "de otro curso");
        const HandIn made =
            collectHandIn(workspaceIn(school), "clase", {{"clase/pelota/rebote", {true, 2}}}).value();
        const HandIn read = parseHandInOf("clase", bytesOf(made), {}).value();
        QCOMPARE(read.name, "Íñigo");
        QVERIFY(read.standings == made.standings);
        QCOMPARE(importFiles(read, workspaceIn(home))->brought.size(), 2);
        QCOMPARE(contentsOf(home.filePath("juegos/Mi año/nave.png")), QByteArray("\x89\0\xFF", 3));
        QVERIFY(workspaceIn(home).provide("cursos/clase/pelota", {{"cambiado.h", "b"}})->isEmpty());
        QCOMPARE(contentsOf(home.filePath("cursos/clase/pelota/cambiado.h")), "mío");
    }

    void theNewerVersionWinsAndTheOtherIsKept() {
        const Folder folder;
        writeOn(folder, 2, "de aquí");
        QCOMPARE(importFiles(handInOf("a", "viejo", 1), workspaceIn(folder))->kept.size(), 1);
        QCOMPARE(contentsOf(folder.filePath(file)), "de aquí");
        QCOMPARE(newestBackupIn(folder), "viejo");
        QCOMPARE(importFiles(handInOf("a", "nuevo", 3), workspaceIn(folder))->brought.size(), 1);
        QCOMPARE(contentsOf(folder.filePath(file)), "nuevo");
        QCOMPARE(newestBackupIn(folder), "de aquí");
    }

    void aStarterThatWasOnlyOpenedIsNotNewerWork() {
        const Folder folder;
        QVERIFY(workspaceIn(folder).provide("ejercicios/clase/pelota/rebote", {{"pelota.cpp", "original"}}));
        QVERIFY(importFiles(handInOf("a", "mío", 1), workspaceIn(folder)));
        QCOMPARE(contentsOf(folder.filePath(file)), "mío");
    }

    void aHandInNamesNothingButTheLearnersPrograms() {
        for (const char* path :
             {"/etc/x", "juegos/../x", "juegos/a/../../x", "juegos/a/.original/x", "progreso.json",
              "juegos/a/", "juegos//a/b", "juegos/a\\..\\b/c", "cursos/otro/uno/a.cpp"}) {
            HandIn handIn = handInOf("a", "x");
            handIn.files.front().path = path;
            QVERIFY2(!parseHandInOf("clase", bytesOf(handIn), {}), path);
        }
    }

    void formatOneOfAHandInOpens() {
        const HandIn read =
            parseHandInOf("clase", contentsOf(sourcePath("tests/workspace/formato1.entrega")), {}).value();
        QCOMPARE(read.files.at(0).bytes, "int main() {}\n");
        QCOMPARE(read.standings.value("clase/pelota/rebote").hints, 1);
    }

    void twoWindowsKeepEachOthersProgress() {
        const Folder folder;
        ProgressFile one(workspaceIn(folder), "c");
        ProgressFile other(workspaceIn(folder), "c");
        QVERIFY(one.raise("a/x", {true, 0}) && other.raise("a/y", {true, 0}) &&
                other.raise("a/x", {false, 2}));
        QVERIFY(ProgressFile(workspaceIn(folder), "c").standings() ==
                Standings({{"c/a/x", {true, 2}}, {"c/a/y", {true, 0}}}));
    }

    void aDamagedProgressFileIsSetAside() {
        const Folder folder;
        folder.write("progreso.json", "{\"ejercicios\": {\"c/a");
        ProgressFile progress(workspaceIn(folder), "c");
        QVERIFY(progress.raise("a/x", {true, 0}));
        QCOMPARE(contentsOf(progress.takeSetAside()), "{\"ejercicios\": {\"c/a");
    }

    void howAFileWasLeftGoesToItsHistoryOnTheNextEdit() {
        const Folder folder;
        Document document(workspaceIn(folder), "id", folder.write("a.cpp", "de ayer"), "original");
        for (const char* text : {"d", "de", "de hoy"}) {
            document.edit(text);
            document.save();
        }
        QCOMPARE(document.history().backups().size(), 1);
        QCOMPARE(contentsOf(document.history().backups().front().path), "de ayer");
    }

    void aLearnerIsFoundHoweverTheyTypeTheirName() {
        const Folder folder;
        const QString own = addLearner(workspaceIn(folder), "José Peña")->folder();
        QCOMPARE(addLearner(workspaceIn(folder), " jose  PEÑA")->folder(), own);
        QVERIFY(addLearner(workspaceIn(folder), "José Pena")->folder() != own);
        QVERIFY(!addLearner(workspaceIn(folder), "../fuera") && !addLearner(workspaceIn(folder), ""));
    }

    void thoseWhoChooseOneNetworkFolderEachGetTheirOwnWorkspace() {
        const Folder share;
        share.write("apuntes.pdf", "");
        const auto folderOf = [&](const char* name) {
            return cuaderno::workspaceIn(share.path(), name).value().folder();
        };
        QCOMPARE(folderOf("Carla Ruiz"), share.filePath("Cuaderno"));
        QCOMPARE(folderOf("Ana"), share.filePath("Cuaderno/personas/Ana"));
        QCOMPARE(folderOf("carla ruíz"), share.filePath("Cuaderno"));
        QCOMPARE(learnerFoldersIn(share.path()), QStringList({folderOf("Carla Ruiz"), folderOf("Ana")}));
        QVERIFY(Workspace::open(folderOf("Ana"))->setLearnerName("Ana Gil"));
        QCOMPARE(ownerOf(learnerFoldersIn(share.path()).back()), "Ana Gil");
        QCOMPARE(folderOf("Ana Gil"), share.filePath("Cuaderno/personas/Ana"));
    }

    void workOnAStickThatNamesNobodyGoesToTheFirstWhoChoosesIt() {
        const Folder stick;
        QVERIFY(workspaceIn(stick).write(stick.filePath("juegos/Uno/juego.cpp"), "x"));
        QCOMPARE(cuaderno::workspaceIn(stick.path(), "Ana")->folder(), stick.path());
    }
};

CUADERNO_TEST_MAIN(HandInTest)
#include "hand_in_test.moc"
