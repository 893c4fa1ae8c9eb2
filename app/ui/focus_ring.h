// The mark on the control that the keyboard has reached.
#pragma once

#include <QWidget>

namespace cuaderno {

/// Unlike QFocusFrame it lies inside its control, since panes reach the window's edge.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget& control);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fit();
};

} // namespace cuaderno
