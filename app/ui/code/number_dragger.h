// Lets any number in an editor be dragged sideways, or nudged with Alt and the arrows.
#pragma once

#include "editing/number_literal.h"
#include "ui/code/code_editor.h"

namespace cuaderno {

class NumberDragger : public QObject {
    Q_OBJECT

public:
    /// It belongs to the editor.
    explicit NumberDragger(CodeEditor& editor);

    bool isDragging() const { return m_isDragging; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Grip {
        int line;
        NumberLiteral number;
        /// What stands in the number's place now.
        QString text;
    };

    std::optional<Grip> gripAt(long position) const;
    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    bool release();
    bool pressKey(const QKeyEvent& event);
    void write(Grip& grip, qint64 steps);
    void highlight(const std::optional<Grip>& grip);

    CodeEditor& m_editor;
    std::optional<Grip> m_grip;
    QPoint m_pressedAt;
    bool m_isDragging = false;
};

} // namespace cuaderno
