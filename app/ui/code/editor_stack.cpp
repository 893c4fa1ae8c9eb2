#include "ui/code/editor_stack.h"

#include "protocol/limits.h"
#include "ui/code/color_swatches.h"
#include "ui/code/number_dragger.h"

namespace cuaderno {

void EditorStack::setTheme(const Theme& theme) {
    m_theme = theme;
    for (CodeEditor* editor : std::as_const(m_editors)) editor->setTheme(theme);
}

void EditorStack::bringForward(Document& document) {
    m_document = &document;
    m_assistant.cancel();
    setCurrentWidget(&editorOf(document));
    setFocusProxy(currentWidget());
    m_lastShownFirst.removeOne(&editor());
    m_lastShownFirst.prepend(&editor());
    forgetOldUndo();
}

/// Scintilla keeps every step for ever.
void EditorStack::forgetOldUndo() {
    qsizetype bytes = 0;
    for (CodeEditor* editor : m_lastShownFirst.mid(limits::filesWithWholeUndo)) {
        if (bytes + editor->undoBytes() > limits::olderUndoBytes) editor->forgetUndo();
        bytes += editor->undoBytes();
    }
}

CodeEditor& EditorStack::editorOf(Document& document) {
    if (!m_editors.contains(&document)) m_editors[&document] = makeEditor(document);
    return *m_editors[&document];
}

CodeEditor* EditorStack::makeEditor(Document& document) {
    auto* editor = new CodeEditor(document.text());
    editor->setTheme(m_theme);
    const auto lockIfNeeded = [this, editor, &document] {
        editor->setReadOnly(m_workbook.isReadOnly() || !document.encoding());
    };
    lockIfNeeded();
    addWidget(editor);
    if (count() > 1) setTabOrder(widget(0), editor); // it would come last in the window
    const auto* dragger = new NumberDragger(*editor);
    new ColorSwatches(*editor);
    const auto* help = new CodeHelp(*editor, document, m_workbook, m_assistant);
    connect(help, &CodeHelp::explained, this, &EditorStack::explained);
    connect(help, &CodeHelp::definitionFound, this, &EditorStack::definitionFound);

    connect(&document, &Document::replaced, editor, [editor, &document, lockIfNeeded] {
        editor->setReadOnly(false);
        editor->replaceText(document.text());
        lockIfNeeded();
    });
    connect(&document, &Document::reread, editor, [editor, lockIfNeeded] {
        editor->forgetUndo();
        lockIfNeeded();
    });
    connect(editor, &CodeEditor::edited, this, [this, editor, dragger, &document] {
        emit edited();
        m_typedLine = editor->placeOf(editor->caret()).first;
        if (QString text = editor->text(); text != document.text())
            m_workbook.edit(document, std::move(text),
                            dragger->isDragging() ? EditPacer::Gesture::Dragging
                                                  : EditPacer::Gesture::Typing);
    });
    connect(editor, &CodeEditor::cursorPositionChanged, this, [this](int line) {
        if (line != m_typedLine) m_workbook.pacer().finishTyping();
    });
    connect(editor, &CodeEditor::composingChanged, &m_workbook.pacer(), &EditPacer::setComposing);
    return editor;
}

} // namespace cuaderno
