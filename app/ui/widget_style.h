// Qt's Fusion style, less its faults.
#pragma once

#include <QProxyStyle>

namespace cuaderno {

class WidgetStyle : public QProxyStyle {
public:
    WidgetStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
};

} // namespace cuaderno
