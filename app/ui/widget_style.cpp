#include "ui/widget_style.h"

#include "ui/focus_ring.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyleOption>
#include <QTextFormat>

namespace cuaderno {

WidgetStyle::WidgetStyle() : QProxyStyle("Fusion") {
    QCoreApplication::instance()->installEventFilter(this);
}

void WidgetStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_FrameFocusRect && m_isKeyboardInUse && qobject_cast<const QAbstractItemView*>(widget)) {
        for (const QRect& side : QRegion(option->rect) - option->rect.adjusted(2, 2, -2, -2))
            painter->fillRect(side, QApplication::palette().link());
    }
    if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) return;
    // Fusion's own frame has too little contrast to show that an empty box is there.
    painter->save();
    painter->setPen(option->palette.placeholderText().color());
    painter->setBrush(Qt::NoBrush);
    painter->setRenderHint(QPainter::Antialiasing);
    const QRectF frame = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const double radius = element == PE_IndicatorCheckBox ? 1 : frame.width() / 2;
    painter->drawRoundedRect(frame, radius, radius);
    painter->restore();
}

int WidgetStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    const int usual = QProxyStyle::pixelMetric(metric, option, widget);
    // Icons grow with the text.
    return metric == PM_ButtonIconSize ? std::max(usual, QApplication::font().pixelSize()) : usual;
}

int WidgetStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* answer) const {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons) return 0;
    if (auto* link = qstyleoption_cast<QStyleHintReturnVariant*>(answer);
        link && hint == SH_TextControl_FocusIndicatorTextCharFormat) {
        QTextCharFormat outlined;
        outlined.setProperty(QTextFormat::OutlinePen, QPen(QApplication::palette().link(), 3));
        outlined.setBackground(QApplication::palette().highlight());
        link->variant = outlined;
        return 1;
    }
    return QProxyStyle::styleHint(hint, option, widget, answer);
}

bool WidgetStyle::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) delete m_ring;
    QWidget* control = QApplication::focusWidget();
    if (event->type() == QEvent::FocusIn && m_isKeyboardInUse && control && !control->isWindow())
        m_ring = new FocusRing(*control);
    return QProxyStyle::event(event);
}

/// A focus event's reason would not do: Qt also gives Tab's when a click hides the control that had the
/// focus.
bool WidgetStyle::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        m_isKeyboardInUse = false;
        delete m_ring;
    } else if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Tab || key == Qt::Key_Backtab || key == Qt::Key_F6) m_isKeyboardInUse = true;
    }
    return false;
}

} // namespace cuaderno
