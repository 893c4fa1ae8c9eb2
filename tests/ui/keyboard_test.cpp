// Doing things in the real window with no mouse.
#include "support/window.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QTableView>

using namespace cuaderno;
using namespace cuaderno::test;

class KeyboardTest : public QObject {
    Q_OBJECT

    static QString focusedName() { return QApplication::focusWidget()->objectName(); }

private slots:
    void init() { QSettings().clear(); }

    void f6StopsAtTheButtonOfAMessage() {
        const Folder folder;
        const Window window(folder);
        window.find<CodePane>().offerPage("Lista", folder.path());
        window.find<LessonView>().setFocus();
        Window::press(Qt::Key_F6);
        QCOMPARE(QApplication::focusWidget()->property("text"), "Abrirlo");
        Window::press(Qt::Key_F6);
        QVERIFY(window.editor().hasFocus());
    }

    void theLineThatDrewSomethingIsFoundWithTheArrows() {
        const Folder folder;
        Window window(folder);
        window.paste(gameWith("dibujarRectangulo(170, 90, 20, 20);"));
        window.awaitEdit();
        Window::press(Qt::Key_5, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            Window::press(key);
        QVERIFY(window.editor().hasFocus());
        QVERIFY(window.editor()
                    .text(window.editor().placeOf(window.editor().caret()).first)
                    .startsWith("dibujarRectangulo"));
    }

    void tabKeepsItsOrderAfterAChangeOfChapter() {
        const Folder folder;
        const Window window(folder);
        Window::press(Qt::Key_PageDown, Qt::ControlModifier);
        window.find<QToolButton>("index").setFocus();
        Window::press(Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(window.find<GamePane>().isAncestorOf(QApplication::focusWidget()));
        Window::press(Qt::Key_Tab);
        Window::press(Qt::Key_Tab);
        QCOMPARE(focusedName(), "chapterDot");
    }

    void tabAloneGoesRoundThePanesInOrderAndChangesNoCode() {
        const Folder folder;
        const Window window(folder);
        Window::press(Qt::Key_PageDown, Qt::ControlModifier);
        const QString code = window.editor().text();
        window.editor().selectAll();
        window.find<QToolButton>("index").setFocus();
        QStringList stops;
        do {
            Window::press(Qt::Key_Tab);
            stops += focusedName();
        } while (stops.size() < 100 && stops.back() != "index");
        const QStringList landmarks{"search",   "pages",  "lesson",   "files", "editor", "problems",
                                    "hitboxes", "canvas", "timeline", "play",  "index"};
        stops.removeDuplicates();
        stops.removeIf([&](const QString& stop) { return !landmarks.contains(stop); });
        QCOMPARE(stops, landmarks);
        QCOMPARE(window.editor().text(), code);
    }

    void tabIndentsOnceTheLearnerIsInTheCode() {
        const Folder folder;
        const Window window(folder);
        const qsizetype size = window.editor().text().size();
        Window::press(Qt::Key_F6);
        Window::press(Qt::Key_Tab);
        QCOMPARE(window.editor().text().size(), size + 4);
        window.find<QToolButton>("restore").setFocus();
        Window::press(Qt::Key_Tab);
        Window::press(Qt::Key_Left);
        Window::press(Qt::Key_Tab);
        QCOMPARE(window.editor().text().size(), size + 8);
    }

    void tabGoesFromTheReplacementToItsButtons() {
        const Folder folder;
        const Window window(folder);
        Window::press(Qt::Key_H, Qt::ControlModifier);
        window.find<QWidget>("wanted").setFocus();
        for (int press = 0; press < 3; ++press) Window::press(Qt::Key_Tab);
        QCOMPARE(focusedName(), "replaceAll");
    }

    void theRingGoesWithTheFirstClick() {
        const Folder folder;
        const Window window(folder);
        Window::press(Qt::Key_F6);
        QVERIFY(window.editor().findChild<QWidget*>("focusRing"));
        window.clickButton("next");
        QVERIFY(!window.main.findChild<QWidget*>("focusRing"));
    }

    void tabLeavesTheDeskCheck() {
        const Folder folder;
        Window window(folder);
        window.playAndHold(5);
        auto& tabs = window.find<QTabWidget>("insides");
        tabs.setCurrentIndex(1);
        auto& variables = window.find<QTreeWidget>();
        QTRY_VERIFY(variables.topLevelItemCount() > 0);
        variables.topLevelItem(0)->setCheckState(0, Qt::Checked);
        tabs.setCurrentIndex(3);
        auto& table = window.find<QTableView>("deskCheck");
        QTRY_VERIFY(table.model()->rowCount() > 0);
        table.setFocus();
        Window::press(Qt::Key_Tab);
        Window::press(Qt::Key_Tab);
        QCOMPARE(focusedName(), "exportCsv");
    }

    void arrowsGoThroughAChaptersExercises() {
        const Folder folder;
        const Window window(folder, sourcePath("lessons"));
        window.find<QTabBar>("pages").setFocus();
        for (const Exercise& exercise : window.workbook.chapter()->exercises) {
            Window::press(Qt::Key_Right);
            QTRY_COMPARE(window.workbook.exercise(), &exercise);
        }
    }

    void enterPressesAButtonAndTheLastHintLeadsToTheSolution() {
        const Folder folder;
        Window window(folder, sourcePath("lessons"));
        QVERIFY(window.workbook.openPage(window.workbook.chapter()->exercises.front()));
        window.find<QToolButton>("hint").setFocus();
        for (int press = 0; press < 9 && focusedName() == "hint"; ++press) Window::press(Qt::Key_Return);
        QCOMPARE(focusedName(), "solution");
    }

    void tabGoesToALinkInSight() {
        const Folder folder;
        const Window window(folder, sourcePath("lessons"));
        auto& lesson = window.find<LessonView>();
        for (int page = 0; page < 3; ++page) Window::press(Qt::Key_PageDown);
        const int top = lesson.position();
        QVERIFY(top > 0);
        Window::press(Qt::Key_Tab);
        QVERIFY(lesson.textCursor().charFormat().isAnchor());
        QCOMPARE_GE(lesson.textCursor().selectionEnd(), top);
    }

    void theGlossaryMakesWayForThePageThatItOpens() {
        const Folder folder;
        const Window window(folder);
        Window::press(Qt::Key_G, Qt::ControlModifier);
        auto& glossary = window.find<GlossaryView>();
        QVERIFY(glossary.isVisible());
        emit glossary.anchorClicked(QUrl("page:dos"));
        QCOMPARE(window.workbook.chapter()->slug, "dos");
        QVERIFY(!glossary.isVisible());
    }

    void downPastTheLastResultKeepsItChosen() {
        const Folder folder;
        const Window window(folder);
        QTest::keyClicks(&window.find<SearchBox>(), "RELOJES mira");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(window.workbook.chapter()->slug, "dos");
    }

    void theColourAtTheCaretIsChanged() {
        const Folder folder;
        Window window(folder);
        window.paste("Color a = Color::Rojo, b = Color::Azul;");
        Window::press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        window.find<QMenu>("colors").actions().at(5)->trigger();
        window.find<QMenu>("colors").close();
        QCOMPARE(window.editor().text(), "Color a = Color::Rojo, b = Color::Verde;");
    }
};

CUADERNO_TEST_MAIN(KeyboardTest)
#include "keyboard_test.moc"
