// Find and replace.
#pragma once

#include "ui/code/code_editor.h"
#include "ui/controls.h"

#include <QAction>
#include <QLineEdit>

namespace cuaderno {

class FindBar : public QFrame {
    Q_OBJECT

public:
    FindBar();

    void setTheme(const Theme& theme);
    /// It starts from the editor's selection.
    void open(CodeEditor& editor, bool replaces);
    void findNext(bool isForward);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The first match from one position towards another, or nothing.
    std::optional<std::pair<long, long>> search(long from, long to) const;
    void selectFrom(long position, bool isForward);
    void replaceOne();
    void replaceAll();

    CodeEditor* m_editor = nullptr;
    QAction m_previous{tr("Previous match")};
    QAction m_next{tr("Next match")};
    QAction m_close{tr("Close")};
    QAction m_exact{tr("Exact word")};
    QAction m_replace{tr("Replace")};
    QAction m_replaceAll{tr("All")};
    QLineEdit* m_wanted = new QLineEdit;
    QLineEdit* m_replacement = new QLineEdit;
    QLabel* m_outcome = plainLabel({}, "part");
    QWidget* m_replaceRow = new QWidget;
};

} // namespace cuaderno
