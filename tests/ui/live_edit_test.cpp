// Playing and editing in the real window.
#include "support/window.h"

using namespace cuaderno;
using namespace cuaderno::test;

class LiveEditTest : public QObject {
    Q_OBJECT

    const QColor red{0xF0434F};
    const QColor green{0x5BD15B};

private slots:
    void init() { QSettings().clear(); }

    void anEditChangesThePixelsOfTheSameFrame() {
        const Folder folder;
        Window window(folder);
        window.clickGame();
        Window::press(Qt::Key_Right);
        QVERIFY(eventually([&] { return textsOf(window.session().shown()).front() == "200"; }));
        window.clickEditor();
        const int moment = settle(window.session()).frame;
        QCOMPARE(window.colorAt({220, 100}), red);

        window.retype("Rojo", "Verde");
        QCOMPARE(window.awaitEdit().frame, moment);
        QCOMPARE(window.colorAt({220, 100}), green);
        QVERIFY(window.editor().hasFocus());
    }

    void anEditToAHeldGameShowsItsLastSecondsAgain() {
        const Folder folder;
        Window window(folder);
        const int moment = window.playAndHold(30);
        window.retype("Rojo", "Verde");
        window.awaitEdit();
        QCOMPARE(window.notice(), "Repitiendo tus jugadas con el código nuevo");
        QVERIFY(eventually([&] { return window.session().shown().frame < moment; }));
        QVERIFY(eventually([&] { return !window.playback().isRecapping(); }));
        QCOMPARE(settle(window.session()).frame, moment);
    }

    void aKeyIsBuiltAtOnceAndABurstOnlyOnceMore() {
        const Folder folder;
        Window window(folder);
        window.editor().setFocus();
        int builds = 0;
        connect(&window.playback(), &Playback::aboutToChange, [&] { ++builds; });
        window.workbook.edit(*window.workbook.document(), window.editor().text() + ' ');
        QCoreApplication::sendPostedEvents(); // no timer fires
        QCOMPARE(builds, 1);
        for (const char* more : {"a", "ab", "abc"})
            window.workbook.edit(*window.workbook.document(), window.editor().text() + "// " + more);
        window.awaitEdit();
        QCOMPARE(builds, 2);
    }

    void timeStandsStillWhileTheWindowIsHidden() {
        const Folder folder;
        Window window(folder);
        window.main.hide();
        const int frame = settle(window.session()).frame;
        Playback visible;
        visible.open(window.session().program(), Recording{});
        QVERIFY(eventually([&] { return visible.moment() > 10; }));
        QCOMPARE(window.playback().moment(), frame);
        window.main.show();
        QVERIFY(eventually([&] { return window.playback().moment() > frame; }));
    }

    void theClickThatStartsAGameDoesNotShoot() {
        const Folder folder;
        Window window(folder);
        QVERIFY(window.playback().isDemo());
        window.clickGame();
        QVERIFY(!window.playback().isDemo());
        QVERIFY(window.session().recording().seed != 3);
        QVERIFY(
            eventually([&] { return window.session().isSettled() && window.session().shown().frame > 5; }));
        QCOMPARE(textsOf(window.session().shown()).back(), "0");
        window.clickGame({50.5, 60.5});
        QVERIFY(eventually([&] { return textsOf(window.session().shown()).back() == "1"; }));
        const auto& events = window.session().recording().events;
        QVERIFY(std::ranges::any_of(events,
                                    [](const InputEvent& event) { return event.x == 50 && event.y == 60; }));
    }

    void ownGamesStartWithThePointerInTheCentre() {
        const Folder folder;
        Window window(folder);
        const Recording demo = window.session().recording();
        QVERIFY(std::ranges::count(demo.events, InputEvent::Kind::Move, &InputEvent::kind) == 0);
        Window::press(Qt::Key_F5);
        QVERIFY(window.session().recording().events == recordingOf("0 move 160 100").events);
    }

    void aRepeatThatQtDoesNotFlagIsNoNewPress() {
        const Folder folder;
        Window window(folder);
        Window::press(Qt::Key_F5);
        settle(window.session());
        const auto send = [&](QEvent::Type type, quint64 time) {
            QKeyEvent event(type, Qt::Key_Up, {});
            event.setTimestamp(time);
            QCoreApplication::sendEvent(&window.canvas(), &event);
        };
        for (const auto& [down, up] :
             {std::pair{1000U, 1600U}, {1600U, 1640U}, {1640U, 1650U}, {1700U, 1750U}}) {
            send(QEvent::KeyPress, down);
            send(QEvent::KeyRelease, up);
        }
        Window::press(Qt::Key_A);
        const auto countOf = [&](Key key) {
            return std::ranges::count(window.session().recording().events, key, &InputEvent::key);
        };
        QVERIFY(eventually([&] { return countOf(Key::A) == 2; }));
        QCOMPARE(countOf(Key::Up), 4);
    }

    void choosingASpeedLeavesTheGamePlaying() {
        const Folder folder;
        Window window(folder);
        Window::press(Qt::Key_F5);
        QMenu* speeds = nullptr;
        for (const QToolButton* button : window.find<TimeControls>().findChildren<QToolButton*>()) {
            if (button->menu()) speeds = button->menu();
        }
        if (!speeds) QFAIL("no button offers the speeds");
        speeds->popup({});
        QTest::mouseClick(speeds, Qt::LeftButton, {},
                          speeds->actionGeometry(speeds->actions().at(2)).center());
        QCOMPARE(window.playback().speed(), 0.5);
        QVERIFY(eventually([&] { return window.playback().isLive(); }));

        speeds->popup({});
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Return}) QTest::keyClick(speeds, key);
        QCOMPARE(window.playback().speed(), 0.25);
        QVERIFY(eventually([&] { return window.playback().isLive(); }));
    }

    void leavingTheGameHoldsItAndReleasesItsKeys() {
        const Folder folder;
        Window window(folder);
        window.paste(gameWith("dibujarNumero(0, 0, pulsada(Tecla::A));"));
        window.awaitEdit();
        Window::press(Qt::Key_F5);
        QTest::keyPress(window.main.windowHandle(), Qt::Key_A);
        QVERIFY(eventually([&] { return textsOf(window.session().shown()).front() == "1"; }));
        window.clickEditor();
        QVERIFY(!window.playback().isPlaying());
        window.clickGame();
        QVERIFY(eventually([&] { return textsOf(window.session().shown()).front() == "0"; }));
    }

    void buttonsLeaveTheKeyboardWhereItWas() {
        const Folder folder;
        Window window(folder);
        window.clickEditor();
        for (const char* button : {"hitboxes", "play", "restart"}) window.clickButton(button);
        QVERIFY(window.editor().hasFocus());
        window.clickGame();
        window.clickButton("timers");
        QVERIFY(window.canvas().hasFocus() && window.playback().isPlaying());
    }

    void codeThatEndsEarlySaysSoAndKeepsTheMoment() {
        const Folder folder;
        Window window(folder);
        const int moment = window.playAndHold(20);
        window.retype("siguienteFotograma()", "siguienteFotograma() && numeroDeFotograma() < 6");
        QCOMPARE(window.awaitEdit().frame, 6);
        QVERIFY2(window.notice().contains("termina en 0:00.1"), qUtf8Printable(window.notice()));
        window.retype("< 6", "> 0");
        QCOMPARE(window.awaitEdit().frame, moment);
    }

    void withRunOnEditOffEditsAreSavedAndWaitForCtrlR() {
        const Folder folder;
        Window window(folder);
        window.playAndHold(20);
        const std::uint32_t seed = window.session().recording().seed;
        window.find<QAction>("runOnEdit").trigger();
        window.retype("Rojo", "Verde");
        QVERIFY(eventually([&] { return contentsOf(window.workbook.document()->path()).contains("Verde"); }));
        settle(window.session());
        QCOMPARE(window.colorAt({120, 100}), red);

        Window::press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(window.playback().moment(), 1);
        settle(window.session());
        QCOMPARE(window.colorAt({120, 100}), green);
        QCOMPARE(window.session().recording().seed, seed);
    }

    void aSaveFromAnotherEditorReloadsAndCanBeUndone() {
        const Folder folder;
        Window window(folder);
        const QString path = window.workbook.document()->path();
        folder.write("trabajo/cursos/mini/uno/uno.cpp", contentsOf(path).replace("Rojo", "Verde"));
        QVERIFY(eventually([&] { return window.editor().text().contains("Verde"); }));
        window.awaitEdit();
        QCOMPARE(window.colorAt({120, 100}), green);
        window.clickEditor();
        Window::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.editor().text(), window.workbook.document()->original());
    }

    void aHalfTypedAccentIsNotBuilt() {
        const Folder folder;
        Window window(folder);
        window.clickEditor();
        QInputMethodEvent composing("´", {});
        QCoreApplication::sendEvent(&window.editor(), &composing);
        window.workbook.edit(*window.workbook.document(), window.editor().text() + "//");
        QVERIFY(eventually([&] { return window.workbook.isAllSaved(); }));
        QVERIFY(window.workbook.hasEditsToRun());
    }

    void aProgramThatReadsALineIsTypedToInTheGame() {
        const Folder folder;
        Window window(folder);
        window.paste(
            "#include <cstdio>\nint main() { int n = 0; scanf(\"%d\", &n); printf(\"doble: %d\", 2 * n); }");
        window.awaitEdit();
        Window::press(Qt::Key_F5);
        QVERIFY(eventually([&] { return window.notice().contains("espera"); }));
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_1, Qt::Key_Return}) Window::press(key);
        QVERIFY(eventually([&] { return window.find<ConsoleView>().toPlainText().contains("doble: 42"); }));
        QVERIFY(!window.find<ConsoleView>().isVisible()); // the canvas has the same text
    }
};

CUADERNO_TEST_MAIN(LiveEditTest)
#include "live_edit_test.moc"
