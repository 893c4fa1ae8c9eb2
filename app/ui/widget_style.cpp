#include "ui/widget_style.h"

#include <QPainter>
#include <QStyleOption>

namespace cuaderno {

void WidgetStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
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

} // namespace cuaderno
