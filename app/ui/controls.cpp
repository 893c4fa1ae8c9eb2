#include "ui/controls.h"

#include "ui/theme.h"

#include <QAction>
#include <QKeyEvent>

namespace cuaderno {

QLabel* plainLabel(const QString& text, const char* objectName) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setObjectName(objectName);
    return label;
}

QString menuText(QString text) {
    return text.replace('&', "&&");
}

void describeAction(QAction& action, const char* objectName, const QString& text,
                    const QKeySequence& shortcut) {
    action.setObjectName(objectName);
    action.setText(text);
    action.setShortcut(shortcut);
    if (!shortcut.isEmpty())
        action.setToolTip(text + " (" + shortcut.toString(QKeySequence::NativeText) + ')');
}

void Button::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QToolButton::keyPressEvent(event);
    if (!event->isAutoRepeat()) click();
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    // Until the theme brings its icon it would be as wide as its text, and the window would open that wide.
    if (style == Qt::ToolButtonIconOnly && action->icon().isNull()) action->setIcon(QPixmap(1, 1));
    auto* button = new Button;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(style);
    return button;
}

QBoxLayout* lineUp(QWidget* parent, QBoxLayout::Direction direction, const QList<QWidget*>& widgets,
                   QMargins margins, int spacing) {
    auto* layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

void setTone(QWidget& widget, GameNotice::Tone tone) {
    constexpr std::array names{"hint", "news", "trouble"};
    setStyleProperty(widget, "tone", names.at(static_cast<std::size_t>(tone)));
}

Readout::Readout(const char* objectName, int leastCharacters) : m_leastCharacters(leastCharacters) {
    setObjectName(objectName);
    setTextFormat(Qt::PlainText);
    setFixedSize(0, 0);
}

void Readout::present(const QString& text) {
    if (text == this->text()) return;
    setText(text);
    fit();
}

void Readout::changeEvent(QEvent* event) {
    QLabel::changeEvent(event);
    if (event->type() != QEvent::FontChange) return;
    setFixedSize(0, 0);
    fit();
}

void Readout::fit() {
    const QFontMetrics metrics = fontMetrics();
    // A label with a style sheet indents its text by part of an x.
    const QSize needed = QSize(std::max(metrics.horizontalAdvance(text() + 'x'),
                                        m_leastCharacters * metrics.averageCharWidth()),
                               metrics.height())
                             .grownBy(contentsMargins());
    // With room for a digit or two more.
    if (needed.expandedTo(size()) != size())
        setFixedSize((needed + QSize(2 * metrics.averageCharWidth(), 0)).expandedTo(size()));
}

Banner::Banner() {
    setObjectName("banner");
    m_label->setWordWrap(true);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    lineUp(this, QBoxLayout::LeftToRight, {m_label, m_button}, {10, 5, 6, 5}, 8)->setStretch(0, 1);
    m_button->hide();
}

void Banner::addCloseButton() {
    auto* close = new QAction(tr("Close this message"), this);
    close->setIconText("×");
    connect(close, &QAction::triggered, this, &QWidget::hide);
    QToolButton* button = buttonFor(close, Qt::ToolButtonTextOnly);
    button->setAccessibleName(close->text());
    layout()->addWidget(button);
}

void Banner::present(GameNotice::Tone tone, const QString& text, QAction* offer) {
    setTone(*this, tone);
    m_label->setText(text);
    if (offer && offer != m_button->defaultAction()) {
        for (QAction* earlier : m_button->actions()) m_button->removeAction(earlier);
        m_button->setDefaultAction(offer);
        m_button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    }
    m_button->setVisible(offer != nullptr);
}

} // namespace cuaderno
