#include "render/grid_painter.h"

#include "protocol/overlay_style.h"

#include <QPainter>

namespace cuaderno {
namespace {

void drawTag(QPainter& painter, QPointF corner, const QString& text, const QRectF& within) {
    QRectF box(corner, QSizeF(painter.fontMetrics().size(Qt::TextSingleLine, text)) + QSizeF(4, 0));
    box.moveRight(std::min(box.right(), within.right()));
    box.moveBottom(std::min(box.bottom(), within.bottom()));
    painter.fillRect(box, QColor::fromRgba(overlay::backing));
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

void paintGrid(QPainter& painter, QSize screen, const QTransform& toTarget, std::optional<QPoint> pointer) {
    // A multiple of a cell's 8 pixels, far enough apart for its labels.
    int spacing = 40;
    while (spacing * toTarget.m11() < 36) spacing *= 2;
    const QRectF area = toTarget.mapRect(QRectF({}, screen));
    const auto drawCross = [&](QPointF point, const QPen& pen) {
        painter.setPen(pen);
        if (point.x() < area.right())
            painter.drawLine(QLineF(point.x(), area.top(), point.x(), area.bottom()));
        if (point.y() < area.bottom())
            painter.drawLine(QLineF(area.left(), point.y(), area.right(), point.y()));
    };
    painter.save();
    QFont font("DejaVu Sans Mono");
    font.setPixelSize(10);
    painter.setFont(font);
    for (int line = 0; line < std::max(screen.width(), screen.height()); line += spacing) {
        const QPointF point = toTarget.map(QPointF(line, line));
        drawCross(point, QPen(QColor(170, 180, 205, 130), 0));
        if (line < screen.width()) drawTag(painter, {point.x() + 1, area.top()}, QString::number(line), area);
        if (line > 0 && line < screen.height())
            drawTag(painter, {area.left(), point.y() + 1}, QString::number(line), area);
    }
    if (pointer) {
        const QPointF point = toTarget.map(QPointF(*pointer) + QPointF(0.5, 0.5));
        drawCross(point, QPen(Qt::white, 0, Qt::DashLine));
        font.setPixelSize(13);
        painter.setFont(font);
        drawTag(painter, point + QPointF(12, 12), QString("(%1, %2)").arg(pointer->x()).arg(pointer->y()),
                area);
    }
    painter.restore();
}

} // namespace cuaderno
