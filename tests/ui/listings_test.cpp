// Classic listings in the window: opened in their old encodings, or pasted.
#include "support/window.h"
#include "ui/code/encoding_dialog.h"

#include <QInputDialog>
#include <QPushButton>
#include <QRadioButton>
#include <QWindow>

using namespace cuaderno;
using namespace cuaderno::test;

class ListingsTest : public QObject {
    Q_OBJECT

    /// It prints the length of its word, which is "año" in code page 437.
    const QByteArray listing = "#include <stdio.h>\r\n#include <string.h>\r\n"
                               "main() { printf(\"%d\", (int)strlen(\"a\xA4o\")); }\r\n\x1A";

    static bool prints(Window& window, const std::string& text) {
        return eventually([&] { return window.session().shown().console == text; });
    }

    static void choose(const Window& window, const QString& encoding) {
        window.find<QAction>("chooseEncoding").trigger();
        window.find<QRadioButton>(encoding).click();
        window.find<QPushButton>("useEncoding").click();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window.main.windowHandle()->requestActivate();
        QVERIFY(eventually([&] { return window.main.isActiveWindow(); }));
    }

    static void answer(const Window& window, const QString& name) {
        window.find<QInputDialog>().setTextValue(name);
        window.find<QInputDialog>().accept();
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void init() { QSettings().clear(); }

    void aFileThatIsNotUnicodePlaysAndFollowsAnotherEditor() {
        const Folder folder;
        Window window(folder);
        folder.write("letra.h", "#define LETRA '\xA4'\r\n");
        const QByteArray main = "#include <stdio.h>\n#include \"letra.h\"\n"
                                "main() { printf(\"%d\", (unsigned char)LETRA + (unsigned char)'\x80'); }";
        QVERIFY(window.workbook.openFile(folder.write("VIEJO.C", main)));
        QVERIFY(prints(window, "292"));
        QVERIFY(window.editor().isReadOnly() && window.banners().contains("no es Unicode"));
        folder.write("letra.h", "#define LETRA '\xA5'\r\n");
        QVERIFY(prints(window, "293"));
        folder.write("VIEJO.C", QByteArray(main).replace('\x80', '\x82'));
        QVERIFY(prints(window, "295"));
        folder.write("VIEJO.C", main + " // fin");
        QVERIFY(eventually([&] { return window.editor().text().endsWith("fin"); }));
    }

    void thePreviewShowsEachCandidateAndSuggestsNone() {
        const Folder folder;
        Window window(folder);
        QVERIFY(window.workbook.openFile(folder.write("a.c", listing)));
        window.find<QAction>("chooseEncoding").trigger();
        QVERIFY(QTest::qWaitForWindowExposed(&window.find<EncodingDialog>()));
        QVERIFY(std::ranges::none_of(window.main.findChildren<QRadioButton*>(), &QRadioButton::isChecked));
        QVERIFY(!window.find<QPushButton>("useEncoding").isEnabled());
        QVERIFY(window.find<QPlainTextEdit>("Windows-1252").toPlainText().contains("a¤o"));
        QCOMPARE(window.find<QPlainTextEdit>("CP437").toPlainText(),
                 "   3  main() { printf(\"%d\", (int)strlen(\"año\")); }");
    }

    void aClickOnAPreviewChoosesItsEncoding() {
        const Folder folder;
        Window window(folder);
        QVERIFY(window.workbook.openFile(folder.write("a.c", listing)));
        window.find<QAction>("chooseEncoding").trigger();
        QVERIFY(QTest::qWaitForWindowExposed(&window.find<EncodingDialog>()));
        QTest::mouseClick(window.find<QPlainTextEdit>("CP437").viewport(), Qt::LeftButton);
        QVERIFY(window.find<QRadioButton>("CP437").isChecked());
    }

    void editsAndFixesAreInTheChosenEncoding() {
        const Folder folder;
        Window window(folder);
        const QString file = folder.write("a.c", listing);
        QVERIFY(window.workbook.openFile(file));
        choose(window, "CP437");
        QCOMPARE(window.banners(), "");
        QVERIFY(!window.editor().isUndoAvailable());
        window.retype("año\"));", "═╗ñ!\"))");
        const RunState broken = window.awaitEdit();
        window.editor().applyFix(broken.diagnostics.at(0).fix);
        QVERIFY(prints(window, "4"));
        QCOMPARE(contentsOf(file), QByteArray(listing).replace("a\xA4o", "\xCD\xBB\xA4!"));
        window.clickButton("restore");
        QCOMPARE(contentsOf(file), listing);
    }

    void aCharacterThatTheEncodingLacksIsHandedInAndOffersUtf8() {
        const Folder folder;
        Window window(folder);
        const QString file = folder.write("trabajo/juegos/Viejo/juego.c", listing);
        QVERIFY(window.workbook.openAt({.ownGame = "Viejo"}));
        choose(window, "CP850");
        QCOMPARE(window.workbook.collectWork().value().filesOf("juegos/Viejo")["juego.c"], listing);
        window.editor().replaceText(window.editor().text().replace("año", "ñ€"));
        window.awaitEdit();
        QVERIFY2(window.banners().contains(QRegularExpression("juego.c:3: .*€")),
                 qUtf8Printable(window.banners()));
        QCOMPARE(contentsOf(file), listing);
        const QByteArray converted = QByteArray(listing).replace("a\xA4o", "ñ€");
        QCOMPARE(window.workbook.collectWork().value().filesOf("juegos/Viejo")["juego.c"], converted);

        window.find<QAction>("convert").trigger();
        QVERIFY(prints(window, "5"));
        QCOMPARE(contentsOf(file), converted);
    }

    void anEmptyListingInCTakesAPasteAHeaderAndData() {
        const Folder folder;
        Window window(folder);
        window.find<QAction>("newC").trigger();
        answer(window, "Pegado");
        settle(window.session());
        QVERIFY(window.workbook.document()->path().endsWith("juegos/Pegado/juego.c"));
        QVERIFY(window.notice().startsWith("Pega"));
        QVERIFY(window.find<ProblemList>().diagnostics().empty());

        window.editor().replaceText(
            "#include <stdio.h>\nvoid main() {\n"
            "FILE *new = fopen(\"datos.dat\", \"r\"); putchar(new ? getc(new) : '-'); }");
        QVERIFY(prints(window, "-"));
        window.find<QAction>("addAssets").trigger();
        window.chooseFile(folder.write("DATOS.DAT", "x"));
        QVERIFY(prints(window, "x"));
        window.find<QAction>("addHeader").trigger();
        answer(window, "mio");
        QVERIFY(!window.editor().text().contains("juego.h"));
    }

    void aListingKeepsTheConsoleShutAndHasItsOwnLegend() {
        const Folder folder;
        Window window(folder);
        QVERIFY(window.workbook.openFile(folder.write("a.c", listing)));
        QVERIFY(eventually([&] { return window.find<ConsoleView>().toPlainText() == "3"; }));
        QVERIFY(!window.find<ConsoleView>().isVisible());
        for (const QLabel* why : window.main.findChildren<QLabel*>("whyEmpty"))
            QVERIFY(why->text().contains("Allegro"));
    }

    void theConsoleReadsOldBytesAsTheCanvasDoes() {
        const Folder folder;
        Window window(folder);
        QVERIFY(window.workbook.openFile(
            folder.write("a.c", "#include <stdio.h>\nmain() { printf(\"\xCD\xBB\xA4 é\"); }")));
        QVERIFY(eventually([&] { return window.find<ConsoleView>().toPlainText() == "═╗ñ é"; }));
    }

    void aListingThatStopsForWantOfAFileSaysWhich() {
        const Folder folder;
        Window window(folder);
        QVERIFY(window.workbook.openFile(folder.write(
            "a.c",
            "#include <allegro.h>\nint main() { allegro_init(); return !load_bitmap(\"nave.pcx\", 0); }")));
        QVERIFY(eventually([&] { return window.notice().contains("«nave.pcx»"); }));
    }

    void whileAListingFiresWithControlItsOtherKeysAreNoShortcuts() {
        const Folder folder;
        Window window(folder);
        QVERIFY(window.workbook.openFile(
            folder.write("a.c", "#include <conio.h>\nmain() { for (;;) getch(); }")));
        QVERIFY(eventually([&] { return window.playback().isClassic() && window.canvas().hasFocus(); }));
        Window::press(Qt::Key_Space, Qt::ControlModifier);
        QVERIFY(eventually([&] {
            return std::ranges::count(window.session().recording().events, Key::Space, &InputEvent::key) == 2;
        }));
        Window::press(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(!window.playback().isPlaying());
    }
};

CUADERNO_TEST_MAIN(ListingsTest)
#include "listings_test.moc"
