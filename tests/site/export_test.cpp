// The files that an export writes. browser_test.mjs uses the site as a reader does.
#include "support/classroom.h"
#include "support/command.h"

#include <QDirIterator>
#include <QRandomGenerator>

#include <csignal>
#include <sys/resource.h>

using namespace cuaderno;
using namespace cuaderno::test;

class ExportTest : public QObject {
    Q_OBJECT

    static QString exportOf(const Folder& folder, const QString& course, const QStringList& options = {}) {
        return Command(QStringList{"export", folder.filePath("web"), "--course", course} + options).errors();
    }

    static QMap<QString, QByteArray> filesUnder(const QDir& folder) {
        QMap<QString, QByteArray> files;
        for (QDirIterator file(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString path = file.next();
            files[folder.relativeFilePath(path)] = contentsOf(path);
        }
        return files;
    }

private slots:
    void theSameCourseGivesTheSameBytesWhereverItIs() {
        const Folder one;
        const Folder other;
        QCOMPARE(exportOf(one, writeNewCourse(one)), "");
        const QByteArray sharedCache = qgetenv("XDG_CACHE_HOME");
        qputenv("XDG_CACHE_HOME", other.filePath("cache").toUtf8());
        QCOMPARE(exportOf(other, writeNewCourse(other)), "");
        qputenv("XDG_CACHE_HOME", sharedCache);
        QVERIFY(filesUnder(one.filePath("web")) == filesUnder(other.filePath("web")));
    }

    void solutionsAreThereOnlyIfAskedFor() {
        const Folder folder;
        const auto hasSolution = [&] {
            return std::ranges::any_of(filesUnder(folder.filePath("web")), [](const QByteArray& bytes) {
                return bytes.contains("</span>) velocidad = -velocidad");
            });
        };
        QCOMPARE(exportOf(folder, writeNewCourse(folder), {"--solutions"}), "");
        QVERIFY(hasSolution());
        QCOMPARE(exportOf(folder, writeNewCourse(folder)), "");
        QVERIFY(!hasSolution());
    }

    void aGameThatTheWebCannotRunKeepsItsPicture() {
        const Folder folder;
        const QString course = writeSmallCourse(folder);
        folder.write("curso/dos/dos.cpp", "#include <cstdio>\nint main() { std::fopen(\"a.txt\", \"r\"); }");
        QVERIFY(exportOf(folder, course)
                    .contains("dos.cpp: el sitio solo tiene la imagen de este juego. Abre archivos"));
        const QStringList files = filesUnder(folder.filePath("web/capitulos")).keys();
        QVERIFY(files.contains("dos/juego.png") && !files.contains("dos/juego.js") &&
                files.contains("uno/juego.js"));
    }

    void aGameCannotTakeOtherFilesToTheWeb() {
        const Folder folder;
        const QString secret = folder.write("secreto.h", "int main() {}");
        const QString game = folder.write("juego/a.cpp", "#include \"" + secret.toUtf8() + "\"\n");
        Command command({"export", folder.filePath("a.html"), "--game", game});
        QVERIFY(command.errors().contains("not found"));
        QVERIFY(!QFileInfo::exists(folder.filePath("a.html")));
    }

    void aFailedOrCancelledExportLeavesTheEarlierSiteWhole() {
        const Folder folder;
        const QString course = writeSmallCourse(folder);
        QCOMPARE(exportOf(folder, course), "");
        const auto earlier = filesUnder(folder.filePath("web"));
        folder.write("curso/dos/capitulo.md", "# Otro\n\n" + QByteArray("Más texto. ").repeated(20'000));
        const QStringList arguments{"export", folder.filePath("web"), "--course", course, "--progress"};

        Command withFullDisk(arguments, [] {
            constexpr rlimit largestFile{100'000, 100'000};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &largestFile);
        });
        QVERIFY(withFullDisk.errors().contains("no se puede escribir"));
        QVERIFY(filesUnder(folder.filePath("web")) == earlier);

        folder.write("curso/dos/dos.cpp",
                     "int main() { return " +
                         QByteArray::number(QRandomGenerator::global()->bounded(1 << 30)) + "; }");
        Command cancelled(arguments);
        cancelled.waitForReadyRead(60'000);
        cancelled.terminate();
        QCOMPARE(cancelled.status(), -1);
        QVERIFY(filesUnder(folder.filePath("web")) == earlier);
    }

    void aListingWithConioOrAllegroIsSaidToBeDesktopOnly() {
        const Folder folder;
        const auto exportOfGame = [&](const QByteArray& source) {
            return Command({"export", "--game", folder.write("a.cpp", source), folder.filePath("a.html")})
                .errors();
        };
        QVERIFY(exportOfGame("#include <conio.h>\nint main() { getch(); }").contains("escritorio"));
        QVERIFY(exportOfGame("#include \"Allegro.h\"\nint main() {}").contains("escritorio"));
        QVERIFY(exportOfGame("#include <allegro.h>\nint main() { allegro_init(); }").contains("escritorio"));
        QCOMPARE(exportOfGame("#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }"),
                 "");
        const QByteArray page = contentsOf(folder.filePath("a.html"));
        QVERIFY(page.contains("\"8\",\"9\"]") && !page.contains("\"f5\""));
    }

    void anAuthorsTextStaysText() {
        const Folder folder;
        QCOMPARE(Command({"export", folder.filePath("web"), "--course", writeSmallCourse(folder)}).status(),
                 0);
        const QByteArray page = contentsOf(folder.filePath("web/capitulos/uno/index.html"));
        QVERIFY(page.contains("&lt;b&gt;Sin HTML."));
        QVERIFY(page.contains("Curso &lt;mínimo&gt;"));
        QCOMPARE(QImage(folder.filePath("web/capitulos/uno/figura-0.png")).pixelColor(360, 300),
                 QColor(0xF0434F));
    }

    void onlyWhatAnExportWroteIsEverReplaced() {
        const Folder folder;
        const QStringList arguments{"export", folder.filePath("web"), "--course", writeSmallCourse(folder)};
        QCOMPARE(Command(arguments).status(), 0);
        folder.write("curso/dos/capitulo.md", "# Otro título\n");
        QCOMPARE(Command(arguments).status(), 0);
        QVERIFY(contentsOf(folder.filePath("web/index.html")).contains("Otro título"));

        const QString mine = folder.write("web/index.html", "mi portada");
        QVERIFY(Command(arguments).errors().contains(mine));
        QCOMPARE(contentsOf(mine), "mi portada");
    }
};

CUADERNO_TEST_MAIN(ExportTest)
#include "export_test.moc"
