#include "ui/focus_ring.h"

#include <QApplication>
#include <QPainter>

namespace cuaderno {

FocusRing::FocusRing(QWidget& control) : QWidget(&control) {
    setObjectName("focusRing");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    control.installEventFilter(this);
    fit();
    show();
}

bool FocusRing::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) fit();
    return false;
}

/// In two colours, so that one of them stands out on any ground.
void FocusRing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QApplication::palette().base(), 2));
    painter.drawRoundedRect(rect().adjusted(2, 2, -2, -2), 4, 4);
    painter.setPen(QPen(QApplication::palette().link(), 2));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 5, 5);
}

void FocusRing::fit() {
    setGeometry(parentWidget()->rect());
    // Or it would be painted again with all that it covers.
    setMask(QRegion(rect()) - rect().adjusted(5, 5, -5, -5));
}

} // namespace cuaderno
