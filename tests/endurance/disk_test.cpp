// A disk that really is full, or read-only: a small file system that only this process can see.
#include "files/file_io.h"
#include "support/command.h"
#include "support/window.h"
#include "workspace/own_games.h"

#include <fstream>
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>

using namespace cuaderno;
using namespace cuaderno::test;

namespace {

/// Only a process with one thread may do this.
bool takeOwnMounts() {
    const auto asItself = [](unsigned id) { return std::to_string(id) + ' ' + std::to_string(id) + " 1"; };
    const std::string user = asItself(getuid());
    const std::string group = asItself(getgid());
    const auto tell = [](const char* file, const std::string& text) {
        return (std::ofstream(file) << text << std::flush).good();
    };
    return unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 && tell("/proc/self/setgroups", "deny") &&
           tell("/proc/self/uid_map", user) && tell("/proc/self/gid_map", group);
}

class SmallDisk : public Folder {
public:
    SmallDisk() { change(0); }
    ~SmallDisk() { umount2(path().toUtf8(), MNT_DETACH); }
    SmallDisk(const SmallDisk&) = delete;
    SmallDisk& operator=(const SmallDisk&) = delete;

    void fill(qint64 bytesLeft = 0) const {
        QFile ballast(filePath("ballast"));
        QVERIFY(ballast.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        while (ballast.write(QByteArray(4096, 'x')) > 0) {
        }
        QVERIFY(ballast.resize(ballast.size() - bytesLeft));
    }
    void lock() const { change(MS_REMOUNT | MS_RDONLY); }
    void mend() const {
        change(MS_REMOUNT);
        QFile::remove(filePath("ballast"));
    }

private:
    void change(unsigned long flags) const {
        QCOMPARE(mount("tmpfs", path().toUtf8(), "tmpfs", flags, "size=1m"), 0);
    }
};

} // namespace

class DiskTest : public QObject {
    Q_OBJECT

public:
    explicit DiskTest(bool hasOwnMounts) : m_hasOwnMounts(hasOwnMounts) {}

private:
    static void addTroubles() {
        QTest::addColumn<bool>("isFull");
        QTest::newRow("full") << true;
        QTest::newRow("read-only") << false;
    }

    static void cause(const SmallDisk& disk) {
        QFETCH(bool, isFull);
        isFull ? disk.fill() : disk.lock();
    }

    bool m_hasOwnMounts;

private slots:
    void initTestCase() const {
        if (!m_hasOwnMounts) QSKIP("this system gives an ordinary process no mounts of its own");
    }

    void savedWorkStaysAndTheRestWaits_data() { addTroubles(); }
    void savedWorkStaysAndTheRestWaits() {
        const SmallDisk disk;
        Window window(disk);
        window.retype("Rojo", "Azul");
        window.awaitEdit();
        const QString first = window.workbook.document()->path();
        const QByteArray saved = contentsOf(first);

        cause(disk);
        window.retype("Azul", "Verde");
        window.awaitEdit();
        QCOMPARE(window.colorAt({120, 100}), QColor(0x5BD15B));
        QVERIFY(window.banners().contains("no están guardados"));
        QCOMPARE(contentsOf(first), saved);
        QVERIFY(
            window.workbook.collectWork().value().filesOf("cursos/mini/uno")["uno.cpp"].contains("Verde"));

        QVERIFY(window.workbook.openPage(window.workbook.course().chapters.back()));
        window.paste(gameWith("dibujarTexto(0, 0, \"nuevo\");"));
        QCOMPARE(textsOf(window.awaitEdit()), QStringList{"nuevo"});

        disk.mend();
        QVERIFY(
            eventually([&] { return window.workbook.isAllSaved() && window.workbook.progress().isSaved(); }));
        QVERIFY(contentsOf(first).contains("Verde"));
        QVERIFY(contentsOf(window.workbook.document()->path()).contains("nuevo"));
    }

    void aHeaderThatCannotBeSavedStillRuns_data() { addTroubles(); }
    void aHeaderThatCannotBeSavedStillRuns() {
        const SmallDisk disk;
        Window window(disk);
        disk.write("a/saludo.h", "#define SALUDO \"antes\"\n");
        QVERIFY(window.workbook.openFile(disk.write(
            "a/a.cpp", "#include \"saludo.h\"\n" + gameWith("dibujarTexto(0, 0, SALUDO);").toUtf8())));
        cause(disk);
        window.workbook.edit(*window.workbook.documents().at(1), "#define SALUDO \"ahora\"\n");
        QCOMPARE(textsOf(window.awaitEdit()), QStringList{"ahora"});
    }

    void aPageFirstOpenedOnAFullDiskHasAllItsFiles() {
        const SmallDisk disk;
        writeSmallCourse(disk);
        disk.write("curso/dos/saludo.h", "#define SALUDO \"hola\"\n");
        disk.write("curso/dos/dos.cpp",
                   "#include \"saludo.h\"\n" + gameWith("dibujarTexto(0, 0, SALUDO);").toUtf8());
        Window window(disk);
        disk.fill();
        QVERIFY(window.workbook.openPage(window.workbook.course().chapters.back()));
        QCOMPARE(textsOf(settle(window.session())), QStringList{"hola"});
    }

    void aGameRunsWithNoRoomForCaches() {
        const SmallDisk disk;
        const QString game = disk.write("a.cpp", gameWith("").toUtf8());
        disk.fill();
        Command run({"run", game, "--json"}, {}, {{"XDG_CACHE_HOME", disk.path()}, {"TMPDIR", disk.path()}});
        QCOMPARE(run.nextJson()["status"].toString(), "running");
    }

    void theSystemsReasonIsGivenInSpanish_data() { addTroubles(); }
    void theSystemsReasonIsGivenInSpanish() {
        QFETCH(bool, isFull);
        const SmallDisk disk;
        cause(disk);
        QCOMPARE(writeAtomically(disk.filePath("nuevo.cpp"), "x").error().cause,
                 isFull ? "no se puede escribir (No queda espacio en el dispositivo)"
                        : "no se puede escribir (el disco es de solo lectura)");
    }

    void whatAFullDiskCutShortCanBeDoneAgain() {
        const SmallDisk disk;
        const Workspace workspace = Workspace::open(disk.filePath("trabajo")).value();
        QVERIFY(workspace.create());
        disk.fill(2 * qint64{4096});
        Command cutShort({"new", disk.filePath("clase")});
        QVERIFY2(cutShort.errors().contains("no se puede escribir"), "the course fitted");
        disk.fill();
        QVERIFY(!startOwnGame(workspace, "Mío", GameStart::Template));

        disk.mend();
        QCOMPARE(Command({"new", disk.filePath("clase")}).status(), 0);
        QVERIFY(startOwnGame(workspace, "Mío", GameStart::Template));
    }
};

int main(int argc, char** argv) {
    const bool hasOwnMounts = takeOwnMounts();
    return runTests(argc, argv, [=] { return std::make_unique<DiskTest>(hasOwnMounts); });
}
#include "disk_test.moc"
