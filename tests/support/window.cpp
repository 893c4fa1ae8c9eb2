#include "support/window.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QScreen>

namespace cuaderno::test {
namespace {

Course courseIn(const Folder& folder, const QString& courseFolder) {
    if (!courseFolder.isEmpty()) return loadCourse(courseFolder).value();
    return loadCourse(QFileInfo::exists(folder.filePath("curso")) ? folder.filePath("curso")
                                                                  : writeSmallCourse(folder))
        .value();
}

Workbook& withFirstChapter(Workbook& workbook) {
    if (!workbook.openPage(workbook.course().chapters.front())) qFatal("the chapter does not open");
    return workbook;
}

} // namespace

Window::Window(const Folder& folder, const QString& courseFolder)
    : workbook(courseIn(folder, courseFolder), Workspace::open(folder.filePath("trabajo")).value()),
      main(withFirstChapter(workbook)) {
    main.show();
    main.activateWindow();
    if (!QTest::qWaitForWindowActive(&main, 60'000) ||
        !eventually([this] { return session().shown().picture || session().isStale(); }))
        qFatal("the window never showed a game");
}

void Window::clickButton(const QString& name) const {
    const auto& button = find<QToolButton>(name);
    QTest::mouseClick(main.windowHandle(), Qt::LeftButton, {}, button.mapTo(&main, button.rect().center()));
}

void Window::clickGame(QPointF point) const {
    QTest::mouseClick(main.windowHandle(), Qt::LeftButton, {},
                      canvas().mapTo(&main, canvas().fromGame(point)).toPoint());
}

void Window::clickEditor() const {
    QTest::mouseClick(main.windowHandle(), Qt::LeftButton, {},
                      editor().mapTo(&main, editor().rect().center()));
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QApplication::focusWindow(), key, modifiers);
}

void Window::retype(const QString& old, const QString& typed) const {
    editor().setFocus();
    if (!editor().findFirst(old, /*re=*/false, /*cs=*/true, /*wo=*/false, /*wrap=*/false, /*forward=*/true, 0,
                            0))
        qFatal("the editor does not hold the text to retype");
    press(Qt::Key_Delete);
    for (const QChar character : typed)
        QTest::sendKeyEvent(QTest::Click, &editor(), character == '\n' ? Qt::Key_Return : Qt::Key_unknown,
                            QString(character), {});
}

void Window::paste(const QString& source) const {
    editor().setFocus();
    QApplication::clipboard()->setText(source);
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_V, Qt::ControlModifier);
}

void Window::chooseFile(const QString& path) const {
    auto& dialog = find<QFileDialog>();
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

int Window::playAndHold(int frames) {
    press(Qt::Key_F5);
    eventually([&] { return session().isSettled() && session().shown().frame >= frames; });
    clickEditor();
    return settle(session()).frame;
}

RunState Window::awaitEdit() {
    eventually([this] { return !workbook.hasEditsToRun(); });
    return settle(session());
}

QColor Window::colorAt(QPointF point) const {
    canvas().repaint();
    return main.screen()
        ->grabWindow(main.winId())
        .toImage()
        .pixelColor(canvas().mapTo(&main, canvas().fromGame(point)).toPoint());
}

QString Window::notice() const {
    return find<GamePane>().findChild<Banner*>()->text();
}

QString Window::banners() const {
    QStringList texts;
    for (const Banner* banner : find<CodePane>().findChildren<Banner*>()) {
        if (banner->isVisible()) texts += banner->text();
    }
    return texts.join('\n');
}

} // namespace cuaderno::test
