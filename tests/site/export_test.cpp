// The exported site.
#include "course/course.h"
#include "support/command.h"

using namespace cuaderno;
using namespace cuaderno::test;

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void everyChapterIsThereAndNoLinkIsBroken() {
        const Folder site;
        QCOMPARE(Command({"export", site.path()}).status(), 0);
        const Course course = loadCourse(sourcePath("lessons")).value();
        QStringList pages{site.filePath("index.html")};
        for (const Chapter& chapter : course.chapters) {
            pages += site.filePath("capitulos/" + chapter.slug + "/index.html");
            QVERIFY(contentsOf(pages.back()).contains(chapter.title.toUtf8()));
            QVERIFY(contentsOf(pages.back()).count("<img") >= 2);
        }
        const QRegularExpression link(
            "(?:href|src)=\"([^\"#:]+)\""); // NOLINT(modernize-raw-string-literal): moc trips on it
        for (const QString& page : pages) {
            for (const auto& match : link.globalMatch(QString(contentsOf(page))))
                QVERIFY2(QFileInfo(page).dir().exists(match.captured(1)), qUtf8Printable(match.captured(1)));
        }
        QVERIFY(contentsOf(site.filePath("referencia/group__bucle.html")).contains("siguienteFotograma"));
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
