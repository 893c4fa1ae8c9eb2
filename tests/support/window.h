// The real window on the small course, with the moves that a learner makes in it.
#pragma once

#include "support/play.h"
#include "ui/shell/main_window.h"

namespace cuaderno::test {

class Window {
public:
    /// Opens the first chapter, and waits for its demo. Work is kept in the folder's "trabajo".
    explicit Window(const Folder& folder, const QString& courseFolder = {});

    template <class Widget>
    Widget& find(const QString& name = {}) const {
        return *main.findChild<Widget*>(name);
    }
    CodeEditor& editor() const { return find<CodePane>().editor(); }
    GameCanvas& canvas() const { return find<GameCanvas>(); }
    Playback& playback() { return workbook.playback(); }
    const Session& session() { return playback().session(); }

    void clickButton(const QString& name) const;
    void clickGame(QPointF point = {160, 100}) const;
    void clickEditor() const;
    /// To whichever widget has the focus.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Selects the first `old` in the editor, and types over it.
    void retype(const QString& old, const QString& typed) const;
    /// Over everything in the editor.
    void paste(const QString& source) const;

    /// Answers the file dialog that is open.
    void chooseFile(const QString& path) const;

    /// Starts the learner's own game, plays it that far, and pauses it by clicking the editor.
    int playAndHold(int frames);
    /// Waits for the answer to the last edit.
    RunState awaitEdit();

    /// What is really on the screen at a point of the game.
    QColor colorAt(QPointF point) const;
    QString notice() const;
    /// Every message in sight above the editor.
    QString banners() const;

    Workbook workbook;
    MainWindow main;
};

} // namespace cuaderno::test
