// The small widgets that every pane is built from.
#pragma once

#include "workbook/game_notice.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace cuaderno {

/// It shows its text as it is, never as HTML.
QLabel* plainLabel(const QString& text = {}, const char* objectName = "");

/// For menus and tabs, which take "&" as the mark of a shortcut.
QString menuText(QString text);

/// Its tooltip names the shortcut.
void describeAction(QAction& action, const char* objectName, const QString& text,
                    const QKeySequence& shortcut);

/// A click on it leaves the keyboard where it was. Enter presses it, as Space does.
class Button : public QToolButton {
public:
    Button() { setFocusPolicy(Qt::TabFocus); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);

/// Lays the widgets out in `parent`, or in no widget yet. A null one is a stretch.
QBoxLayout* lineUp(QWidget* parent, QBoxLayout::Direction direction, const QList<QWidget*>& widgets,
                   QMargins margins = {}, int spacing = 0);

void setTone(QWidget& widget, GameNotice::Tone tone);

/// For text that changes all the time. An ordinary label would have the whole window laid out again.
class Readout : public QLabel {
public:
    explicit Readout(const char* objectName = "", int leastCharacters = 0);
    /// It grows to fit, and shrinks only with its font.
    void present(const QString& text);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fit();

    int m_leastCharacters;
};

/// A message that stays in sight, with a button if there is something to do about it.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    void addCloseButton();
    void present(GameNotice::Tone tone, const QString& text, QAction* offer = nullptr);
    QString text() const { return m_label->text(); }
    /// Hidden while there is no offer.
    QToolButton& button() const { return *m_button; }

private:
    QLabel* m_label = plainLabel();
    QToolButton* m_button = new Button;
};

} // namespace cuaderno
