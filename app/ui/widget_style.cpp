#include "ui/widget_style.h"

#include <QPainter>
#include <QStyleOption>

namespace cuaderno {

void WidgetStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element != PE_IndicatorCheckBox) return;
    // Fusion's own frame has too little contrast to show that an empty box is there.
    painter->save();
    painter->setPen(option->palette.placeholderText().color());
    painter->setBrush(Qt::NoBrush);
    painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    painter->restore();
}

} // namespace cuaderno
