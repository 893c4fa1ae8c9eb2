// Qt's Fusion style, less its faults.
#pragma once

#include <QPointer>
#include <QProxyStyle>

namespace cuaderno {

class WidgetStyle : public QProxyStyle {
public:
    WidgetStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override;

protected:
    /// Qt tells the style of each change of focus, which Fusion marks faintly or not at all.
    bool event(QEvent* event) override;

private:
    QPointer<QWidget> m_ring;
    bool m_isKeyboardInUse = false;
};

} // namespace cuaderno
