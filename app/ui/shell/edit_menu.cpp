#include "ui/shell/edit_menu.h"

namespace cuaderno {

EditMenu::EditMenu(CodePane& code, QWidget* window) : QMenu(tr("&Edit"), window) {
    // The editor takes these keys itself; here they are only shown.
    const auto addBasic = [&](const QString& text, QKeySequence::StandardKey key,
                              void (QsciScintilla::*command)()) {
        addAction(text + '\t' + QKeySequence(key).toString(QKeySequence::NativeText), this,
                  [&code, command] { (code.editor().*command)(); });
    };
    addBasic(tr("Undo"), QKeySequence::Undo, &QsciScintilla::undo);
    addBasic(tr("Redo"), QKeySequence::Redo, &QsciScintilla::redo);
    addSeparator();
    addBasic(tr("Cut"), QKeySequence::Cut, &QsciScintilla::cut);
    addBasic(tr("Copy"), QKeySequence::Copy, &QsciScintilla::copy);
    addBasic(tr("Paste"), QKeySequence::Paste, &QsciScintilla::paste);

    const auto add = [&](const QString& text, const QList<QKeySequence>& keys,
                         const std::function<void()>& command) {
        addAction(text, this, [&code, command] {
            code.showFile(code.document());
            code.editor().setFocus();
            command();
        })->setShortcuts(keys);
    };
    addSeparator();
    add(tr("Find…"), {Qt::CTRL | Qt::Key_F},
        [&code] { code.findBar().open(code.editor(), /*replaces=*/false); });
    add(tr("Replace…"), {Qt::CTRL | Qt::Key_H},
        [&code] { code.findBar().open(code.editor(), /*replaces=*/true); });
    addSeparator();
    // On a Spanish keyboard the slash is Shift+7.
    add(tr("Comment or uncomment"), {Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::Key_Slash},
        [&code] { code.editor().toggleComments(); });
    add(tr("Tidy the code"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, [&code] { code.help().format(); });
    addSeparator();
    add(tr("Complete the name"), {Qt::CTRL | Qt::Key_Space}, [&code] { code.help().complete(); });
    add(tr("Go to the definition"), {Qt::Key_F12}, [&code] { code.help().goToDefinition(); });
    add(tr("Help on this name"), {Qt::Key_F1}, [&code] { code.help().explain(); });
}

} // namespace cuaderno
