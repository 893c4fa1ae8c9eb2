// The window for everyone: by keyboard, to a screen reader, with poor sight, on a projector and in Spanish.
#include "support/window.h"
#include "ui/styled_text.h"

#include <QAbstractFileIconProvider>
#include <QAccessible>
#include <QApplication>
#include <QColorDialog>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

using namespace cuaderno;
using namespace cuaderno::test;

class AccessTest : public QObject {
    Q_OBJECT

    static double luminanceOf(const QColor& color) {
        const auto linear = [](double level) {
            return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF());
    }

    static double contrastOf(const QColor& one, const QColor& other) {
        const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
        return std::max(ratio, 1 / ratio);
    }

    /// Those that the learner can act on.
    static QList<QWidget*> controlsOf(const QWidget& window) {
        QList<QWidget*> controls = window.findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->focusProxy() ||
                   (widget->focusPolicy() & Qt::TabFocus) == 0;
        });
        return controls;
    }

    static QByteArray describe(const QWidget* widget) {
        return widget->metaObject()->className() + (" " + widget->objectName()).toUtf8();
    }

    /// The pixels that change, with the contrast that AA asks for, when the keyboard comes to a control.
    static int sizeOfFocusMark(QWidget& control) {
        QWidget& window = *control.window();
        if (QWidget* focused = QApplication::focusWidget()) focused->clearFocus();
        const QRect place(control.mapTo(&window, QPoint()), control.size());
        const QImage without = window.grab(place).toImage();
        control.setFocus(Qt::TabFocusReason);
        const QImage with = window.grab(place).toImage();
        int pixels = 0;
        for (int y = 0; y < with.height(); ++y) {
            for (int x = 0; x < with.width(); ++x) {
                if (with.pixel(x, y) != without.pixel(x, y) &&
                    contrastOf(with.pixelColor(x, y), without.pixelColor(x, y)) >= 3)
                    ++pixels;
            }
        }
        return pixels;
    }

    static void verifyFocusMarks(const QWidget& window) {
        Window::press(Qt::Key_F6);
        for (QWidget* control : controlsOf(window))
            QVERIFY2(sizeOfFocusMark(*control) >= control->width() + control->height(), describe(control));
    }

    static void openExercise(Window& window) {
        QVERIFY(window.workbook.openPage(window.workbook.course().chapters.front().exercises.front()));
        settle(window.session());
    }

    static void runTool(const QString& tool, const QStringList& arguments) {
        QProcess process;
        process.start(tool, arguments);
        QVERIFY(eventually([&] { return process.state() == QProcess::NotRunning; }));
        QVERIFY2(process.error() == QProcess::UnknownError && process.exitCode() == 0, qPrintable(tool));
    }

private slots:
    void init() { QSettings().clear(); }

    void textHasEnoughContrastInBothThemes() {
        const QStringList code{"ink", "muted", "keyword", "number", "text"};
        const QStringList words{"ink", "muted", "accent"};
        const QList<std::pair<QStringList, QStringList>> inksOnGrounds{
            {code, {"surface", "panel", "paper", "try", "mistake", "goodGround", "errorGround"}},
            {words + QStringList{"error", "warning", "good", "hitboxes", "paths", "timers"},
             {"surface", "panel", "window"}},
            {words, {"paper", "try", "mistake", "errorGround"}},
            {{"ink"}, {"selection", "changed"}},
            {{"good"}, {"goodGround"}},
            {{"onAccent"}, {"accent"}}};
        for (const Theme& theme : {Theme(false), Theme(true)}) {
            for (const auto& [inks, grounds] : inksOnGrounds) {
                for (const QString& ink : inks) {
                    for (const QString& ground : grounds)
                        QVERIFY2(contrastOf(theme.color(ink), theme.color(ground)) >= 4.5,
                                 qPrintable(ink + " on " + ground));
                }
            }
            for (const char* ground : {"surface", "paper", "window"})
                QVERIFY(contrastOf(theme.color("edge"), theme.color(ground)) >= 3);
        }
    }

    void everyControlHasANameThatAScreenReaderCanSay() {
        const Folder folder;
        Window window(folder, sourcePath("lessons"));
        openExercise(window);
        window.clickEditor();
        Window::press(Qt::Key_H, Qt::ControlModifier);
        for (QTabWidget* tabs : window.main.findChildren<QTabWidget*>()) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                for (QWidget* control : controlsOf(window.main))
                    QVERIFY2(QAccessible::queryAccessibleInterface(control)
                                 ->text(QAccessible::Name)
                                 .contains(QRegularExpression(R"(\w)")),
                             describe(control));
            }
        }
    }

    void everyControlIsReachedWithTabAndF6() {
        const Folder folder;
        Window window(folder, sourcePath("lessons"));
        openExercise(window);
        QSet<QWidget*> reached;
        for (int pane = 0; pane < 6; ++pane) {
            Window::press(Qt::Key_F6);
            QWidget* const first = QApplication::focusWidget();
            reached += first;
            // In the code, Tab indents.
            for (int press = 0; press < 60 && !window.editor().hasFocus(); ++press) {
                Window::press(Qt::Key_Tab);
                reached += QApplication::focusWidget();
            }
            first->setFocus();
        }
        for (QWidget* control : controlsOf(window.main))
            QVERIFY2(reached.contains(control), describe(control));
    }

    void everyControlShowsThatItHasTheKeyboard_data() {
        QTest::addColumn<bool>("isDark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }
    void everyControlShowsThatItHasTheKeyboard() {
        QFETCH(bool, isDark);
        QSettings().setValue("dark", isDark);
        const Folder folder;
        Window window(folder, sourcePath("lessons"));
        openExercise(window);
        window.playback().hold();
        window.clickEditor();
        Window::press(Qt::Key_H, Qt::ControlModifier);
        for (QTabWidget* tabs : window.main.findChildren<QTabWidget*>()) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                settle(window.session());
                verifyFocusMarks(tab == 0 ? static_cast<QWidget&>(window.main) : *tabs);
            }
        }
        QVERIFY(window.workbook.openFile(folder.write("a.c", "main() { puts(\"a\xA4o\"); }")));
        window.find<QAction>("chooseEncoding").trigger();
        auto& dialog = window.find<QDialog>();
        QVERIFY(QTest::qWaitForWindowExposed(&dialog));
        dialog.activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &dialog);
        verifyFocusMarks(dialog);
    }

    void theListOfShortcutsHasThemAll() {
        const Folder folder;
        const Window window(folder);
        Window::press(Qt::Key_F2);
        const QString list = window.find<QTextBrowser>("shortcuts").toPlainText();
        QSet<QString> taken;
        for (const QAction* menu : window.main.menuBar()->actions()) {
            for (const QAction* action : menu->menu()->actions()) {
                const QString keys = action->shortcut().toString(QKeySequence::NativeText);
                if (keys.isEmpty()) continue;
                QVERIFY2(list.contains('\n' + keys + '\n') && !taken.contains(keys), qPrintable(keys));
                QVERIFY2(!(keys.contains("Ctrl") && keys.contains("Alt")),
                         "Ctrl+Alt is AltGr on some keyboards");
                taken += keys;
            }
        }
        QVERIFY(taken.size() > 30);
    }

    void allTextDoublesAndTheWindowStillFits() {
        const Folder folder;
        Window window(folder, sourcePath("lessons"));
        openExercise(window);
        QMap<const QWidget*, int> heights;
        for (const QWidget* widget : window.main.findChildren<QWidget*>()) {
            if (widget->isVisible() && (widget->inherits("QLabel") || widget->inherits("QTextEdit") ||
                                        widget->inherits("QTabBar") || widget->inherits("QToolButton")))
                heights[widget] = widget->fontInfo().pixelSize();
        }
        const int codeHeight = window.editor().textHeight(0);
        for (int step = 0; step < 10; ++step) Window::press(Qt::Key_Plus, Qt::ControlModifier);
        for (const auto& [widget, height] : heights.asKeyValueRange())
            QVERIFY2(widget->fontInfo().pixelSize() == 2 * height, describe(widget));
        QVERIFY(window.editor().textHeight(0) >= 2 * codeHeight - 4);
        QCOMPARE_GE(window.find<QToolButton>("next").iconSize().height(), 26);
        const QToolButton& check = window.find<QToolButton>("check");
        QTRY_VERIFY(check.width() >= check.fontMetrics().horizontalAdvance(check.text()));
        const QSize needed = window.main.minimumSizeHint();
        QVERIFY2(needed.width() <= 1366 && needed.height() <= 740,
                 qPrintable(QString("%1×%2").arg(needed.width()).arg(needed.height())));
    }

    void theProjectorShowsLargeCodeAndGameAndLeavesNoTrace() {
        const Folder folder;
        Window window(folder);
        const QList<int> panes = window.find<QSplitter>("paneSplitter").sizes();
        const int codeHeight = window.editor().textHeight(0);
        const int gameWidth = window.canvas().width();
        Window::press(Qt::Key_F11);
        Window::press(Qt::Key_PageDown, Qt::ControlModifier);
        QVERIFY(eventually([&] { return window.canvas().width() > gameWidth * 5 / 4; }));
        QVERIFY(!window.find<LessonView>().isVisible());
        QVERIFY(window.editor().textHeight(0) > codeHeight * 3 / 2);
        Window::press(Qt::Key_F11);
        QTRY_COMPARE(window.find<QSplitter>("paneSplitter").sizes(), panes);
        QCOMPARE(window.editor().textHeight(0), codeHeight);
        QVERIFY(window.find<LessonView>().toPlainText().contains("Un reloj"));
    }

    void theProjectorNeverMakesTextSmaller() {
        QSettings().setValue("zoom", 10);
        const Folder folder;
        const Window window(folder);
        const int codeHeight = window.editor().textHeight(0);
        Window::press(Qt::Key_F11);
        QCOMPARE(window.editor().textHeight(0), codeHeight);
        Window::press(Qt::Key_F11);
    }

    void theCaretStaysInSightWhenTheTextGrows() {
        const Folder folder;
        const Window window(folder);
        CodeEditor& editor = window.editor();
        const auto linesInSight = [&] { return editor.viewport()->height() / editor.textHeight(0); };
        const int line = linesInSight() - 3;
        editor.append(QString(line, QChar::LineFeed));
        editor.setCursorPosition(line, 0);
        editor.setFirstVisibleLine(0);
        Window::press(Qt::Key_F11);
        QTRY_VERIFY(linesInSight() < line && line < editor.firstVisibleLine() + linesInSight());
        Window::press(Qt::Key_F11);
    }

    void qtsOwnDialogsSpeakSpanish() {
        const QMessageBox box(QMessageBox::Question, {}, {}, QMessageBox::Cancel);
        QCOMPARE(box.button(QMessageBox::Cancel)->text().remove('&'), "Cancelar");
        QFileDialog files;
        files.setOption(QFileDialog::DontUseNativeDialog);
        QVERIFY(files.labelText(QFileDialog::FileName).remove('&').startsWith("Nombre"));
        QCOMPARE(files.iconProvider()->type(QFileInfo(sourcePath("games"))), "Carpeta");
        QVERIFY(files.iconProvider()->type(QFileInfo(sourcePath("games/marciano/a.cpp"))).contains("código"));
        QCOMPARE(QColorDialog().windowTitle(), "Selecciona color");
        QCOMPARE(std::unique_ptr<QMenu>(CodeEditor({}).createStandardContextMenu())
                     ->actions()
                     .front()
                     ->text()
                     .remove('&')
                     .section('\t', 0, 0),
                 "Deshacer");
    }

    void deadKeysAndAltGrTypeOnASpanishKeyboard() {
        const Folder folder;
        Window window(folder);
        window.paste("// ");
        runTool("xdotool", {"key", "Shift_L"}); // its keyboard exists from its first use
        runTool("setxkbmap", {"es"});
        // By position: ´ a, Shift+´ u, ñ, ¿, and with AltGr the keys of [ ] { } # | \.
        runTool("xdotool",
                QString("key 48 38 50+48 30 47 50+21 108+34 108+35 108+48 108+51 108+12 108+10 108+49")
                    .split(' '));
        eventually([&] { return window.editor().text().endsWith('\\'); });
        runTool("setxkbmap", {"us"});
        QCOMPARE(window.editor().text(), "// áüñ¿[]{}#|\\");
    }
};

CUADERNO_TEST_MAIN(AccessTest)
#include "access_test.moc"
