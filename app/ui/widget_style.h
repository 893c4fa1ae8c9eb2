// Qt's Fusion style, less its faults.
#pragma once

#include <QPointer>
#include <QProxyStyle>

namespace cuaderno {

class WidgetStyle : public QProxyStyle {
public:
    WidgetStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override;

protected:
    /// Qt tells the style of each change of focus, which Fusion marks faintly or not at all.
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPointer<QWidget> m_ring;
    bool m_isKeyboardInUse = false;
};

} // namespace cuaderno
