// The editor's tools, in the real window.
#include "support/window.h"
#include "ui/code/color_swatches.h"

#include <QToolTip>

using namespace cuaderno;
using namespace cuaderno::test;

class EditorTest : public QObject {
    Q_OBJECT

    static QPoint pointAt(const Window& window, const QByteArray& text) {
        const CodeEditor& editor = window.editor();
        return editor.viewport()->mapTo(&window.main,
                                        editor.pointOf(editor.text().toUtf8().indexOf(text)) + QPoint(3, 6));
    }

    static void follow(QTextBrowser& browser, const QString& link) { emit browser.anchorClicked(QUrl(link)); }

private slots:
    void init() { QSettings().clear(); }

    void draggingANumberMovesTheGameAndIsOneUndoStep() {
        const Folder folder;
        Window window(folder);
        window.playAndHold(5);
        QWindow* handle = window.main.windowHandle();
        const QPoint start = pointAt(window, "100");
        QTest::mousePress(handle, Qt::LeftButton, {}, start);
        QTest::mouseMove(handle, start + QPoint(40, 0));
        QVERIFY(eventually([&] { return textsOf(window.session().shown()).front() == "110"; }));
        for (int x = 44; x <= 200; x += 4) QTest::mouseMove(handle, start + QPoint(x, 1));
        QTest::mouseRelease(handle, Qt::LeftButton, {}, start + QPoint(200, 1));
        QCOMPARE(textsOf(window.awaitEdit()).front(), "150");
        QVERIFY(!window.editor().hasSelectedText());
        Window::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.editor().text(), window.workbook.document()->original());
    }

    void aSwatchOffersOtherColours() {
        const Folder folder;
        Window window(folder);
        const auto swatch = window.find<ColorSwatches>().swatchesInSight().at(0);
        QCOMPARE(window.editor().viewport()->grab().toImage().pixelColor(swatch.area.center()),
                 QColor(0xF0434F));
        QTest::mouseClick(window.editor().viewport(), Qt::LeftButton, {}, swatch.area.center());
        window.find<QMenu>("colors").actions().at(5)->trigger();
        window.find<QMenu>("colors").close();
        QVERIFY(window.editor().text().contains("TINTA = Color::Verde;"));
    }

    void anErrorWaitsForThePauseShowsAloneAndIsFixedWithAClick() {
        const Folder folder;
        Window window(folder);
        const auto& problems = window.find<ProblemList>();
        window.retype("int clics = 0;", "int año = 1; int clics = años; int b = c;");
        bool wasQuiet = true;
        QVERIFY(eventually([&] {
            wasQuiet = wasQuiet && (!window.workbook.pacer().isTyping() || problems.diagnostics().empty());
            return !problems.diagnostics().empty();
        }));
        QVERIFY(wasQuiet);
        QCOMPARE(problems.diagnostics().size(), 2U);
        QCOMPARE(problems.listed().size(), 1U);
        const auto isUnderlined = [&](long position) {
            return window.editor().SendScintilla(QsciScintillaBase::SCI_INDICATORALLONFOR, position) != 0;
        };
        const long start = window.editor().text().toUtf8().indexOf("años");
        QVERIFY(isUnderlined(start) && isUnderlined(start + 4) && !isUnderlined(start - 1) &&
                !isUnderlined(start + 5));

        QVERIFY(!problems.toPlainText().contains("undeclared"));
        follow(window.find<ProblemList>(), "message:0");
        QVERIFY(problems.toPlainText().contains("undeclared"));
        follow(window.find<ProblemList>(), "fix:0");
        QVERIFY(window.editor().text().contains("int clics = año; int b"));
    }

    void aWebPagesSignsAreFixedIntoTheKeyboards() {
        const Folder folder;
        Window window(folder);
        window.paste("#include <juego.h>\nint main() { dibujarTexto(9 – 2, 0, “a – ñ”); }");
        auto& problems = window.find<ProblemList>();
        for (int fixes = 0; fixes < 2; ++fixes) {
            const RunState run = window.awaitEdit();
            QVERIFY(eventually([&] { return problems.diagnostics() == run.diagnostics; }));
            follow(problems, "fix:0");
        }
        QVERIFY2(window.editor().text().contains("(9 - 2, 0, \"a – ñ\");"),
                 qUtf8Printable(window.editor().text()));
    }

    void aNameIsCompletedAndItsSignatureShown() {
        const Folder folder;
        Window window(folder);
        window.retype("dibujar();", "dibujarTri");
        QVERIFY(eventually([&] { return window.editor().isListActive(); }));
        QTest::keyClick(&window.editor(), Qt::Key_Tab);
        QTest::keyClick(&window.editor(), '(');
        QVERIFY(window.editor().text().contains("dibujarTriangulo("));
        QVERIFY(eventually([&] { return window.editor().isCallTipActive(); }));
    }

    void hoverHelpAndDefinitionComeFromTheCompiler() {
        const Folder folder;
        Window window(folder);
        const QPoint api = pointAt(window, "recienPulsada");
        QHelpEvent hover(QEvent::ToolTip, window.editor().viewport()->mapFrom(&window.main, api),
                         window.main.mapToGlobal(api));
        QCoreApplication::sendEvent(window.editor().viewport(), &hover);
        QVERIFY(eventually([] { return QToolTip::text().contains("en que la tecla baja"); }));

        QTest::mouseClick(window.main.windowHandle(), Qt::LeftButton, {}, api);
        Window::press(Qt::Key_F1);
        QVERIFY(eventually(
            [&] { return window.find<HelpView>().toPlainText().contains("en que la tecla baja"); }));
        QTest::mouseClick(window.main.windowHandle(), Qt::LeftButton, Qt::ControlModifier,
                          pointAt(window, "dibujar();"));
        QVERIFY(eventually([&] { return window.editor().placeOf(window.editor().caret()).first == 6; }));
    }

    void replacingAllIsOneUndoStep() {
        const Folder folder;
        Window window(folder);
        Window::press(Qt::Key_H, Qt::ControlModifier);
        QTest::keyClicks(&window.find<QLineEdit>("wanted"), "x");
        window.find<QLineEdit>("replacement").setText("posición");
        window.find<QToolButton>("exactWord").click();
        window.find<QToolButton>("replaceAll").click();
        QCOMPARE(window.editor().text().count("posición"), 4);
        QCOMPARE(window.awaitEdit().status, Status::Running);
        window.editor().undo();
        QCOMPARE(window.editor().text(), window.workbook.document()->original());
    }

    void linesAreIndentedCommentedAndTidied() {
        const Folder folder;
        Window window(folder);
        window.retype("dibujar();", "if(x>1){\nx--;\n}");
        QVERIFY2(window.editor().text().contains("        if(x>1){\n            x--;\n        }\n"),
                 qUtf8Printable(window.editor().text()));
        Window::press(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(eventually([&] { return window.editor().text().contains("if (x > 1) {"); }));
        window.editor().setCursorPosition(3, 0);
        Window::press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(window.editor().text(3), "// int x = 100;\n");
    }

    void onlyWhatBelongsToAnIfIsIndentedUnderIt() {
        const Folder folder;
        const Window window(folder);
        window.retype("dibujar();", "if (x) x--;\nif (x) x++; // a\nif (x)\nx--;\nx++;");
        QVERIFY2(
            window.editor().text().contains("        if (x) x--;\n        if (x) x++; // a\n        if (x)\n"
                                            "            x--;\n        x++;"),
            qUtf8Printable(window.editor().text()));
    }

    void theChangesTabComparesStepsAndTheLearnersVersion() {
        const Folder folder;
        Window window(folder, sourcePath("lessons"));
        QVERIFY(window.workbook.openPage(*window.workbook.course().chapter("marciano-c")));
        window.retype("ANCHO = 320", "ANCHO = 319");
        window.find<QTabBar>("files").setCurrentIndex(1);
        auto& changes = window.find<ChangesView>();
        QVERIFY(changes.toPlainText().contains("moverNave") && !changes.toPlainText().contains("319"));
        follow(changes, "compare:1");
        QVERIFY(!changes.toPlainText().contains("moverNave") && changes.toPlainText().contains("319"));
    }
};

CUADERNO_TEST_MAIN(EditorTest)
#include "editor_test.moc"
