#include "ui/shell/edit_menu.h"

#include "ui/code/color_swatches.h"

namespace cuaderno {

EditMenu::EditMenu(const Workbook& workbook, CodePane& code, QWidget* window) : QMenu(tr("&Edit"), window) {
    QList<QAction*> editing;
    // The editor takes these keys itself; here they are only shown.
    const auto addBasic = [&](const QString& text, QKeySequence::StandardKey key,
                              void (QsciScintilla::*command)()) {
        return addAction(text + '\t' + QKeySequence(key).toString(QKeySequence::NativeText), this,
                         [&code, command] { (code.editor().*command)(); });
    };
    editing += addBasic(tr("Undo"), QKeySequence::Undo, &QsciScintilla::undo);
    editing += addBasic(tr("Redo"), QKeySequence::Redo, &QsciScintilla::redo);
    addSeparator();
    editing += addBasic(tr("Cut"), QKeySequence::Cut, &QsciScintilla::cut);
    addBasic(tr("Copy"), QKeySequence::Copy, &QsciScintilla::copy);
    editing += addBasic(tr("Paste"), QKeySequence::Paste, &QsciScintilla::paste);

    const auto add = [&](const QString& text, const QList<QKeySequence>& keys,
                         const std::function<void()>& command) {
        QAction* action = addAction(text, this, [&code, command] {
            code.showFile(code.document());
            code.editor().setFocus();
            command();
        });
        action->setShortcuts(keys);
        return action;
    };
    addSeparator();
    add(tr("Find…"), {Qt::CTRL | Qt::Key_F},
        [&code] { code.findBar().open(code.editor(), /*replaces=*/false); });
    editing += add(tr("Replace…"), {Qt::CTRL | Qt::Key_H},
                   [&code] { code.findBar().open(code.editor(), /*replaces=*/true); });
    addSeparator();
    // On a Spanish keyboard the slash is Shift+7.
    editing += add(tr("Comment or uncomment"), {Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::Key_Slash},
                   [&code] { code.editor().toggleComments(); });
    editing +=
        add(tr("Tidy the code"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, [&code] { code.help().format(); });
    addSeparator();
    editing += add(tr("Complete the name"), {Qt::CTRL | Qt::Key_Space}, [&code] { code.help().complete(); });
    editing += add(tr("Change this line's colour…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K},
                   [&code] { code.editor().findChild<ColorSwatches*>()->offerAtCaret(); });
    add(tr("Go to the definition"), {Qt::Key_F12}, [&code] { code.help().goToDefinition(); });
    add(tr("Help on this name"), {Qt::Key_F1}, [&code] { code.help().explain(); });

    for (QAction* action : editing) action->setEnabled(!workbook.isReadOnly());
}

} // namespace cuaderno
