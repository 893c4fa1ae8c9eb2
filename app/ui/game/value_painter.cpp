#include "ui/game/value_painter.h"

#include "protocol/observation.h"

#include <QPainter>

namespace cuaderno {
namespace {

constexpr int plotWidth = 110;

int cellWidthOf(const QStyleOptionViewItem& option, const QModelIndex& index) {
    const int length = index.data(ValuePainter::CellLength).toInt();
    return length * option.fontMetrics.horizontalAdvance('0') + (length > 1 ? 6 : 2);
}

void paintHistory(QPainter& painter, const QRectF& area, const QList<float>& history, const QColor& color) {
    const auto [lowest, highest] = std::ranges::minmax(history);
    if (!std::isfinite(highest - lowest)) return;
    QPolygonF line;
    for (qsizetype index = 0; index < history.size(); ++index) {
        const qreal level = highest > lowest ? (history[index] - lowest) / (highest - lowest) : 0.5;
        line << QPointF(area.right() -
                            area.width() * static_cast<qreal>(history.size() - 1 - index) / Sample::kept,
                        area.bottom() - level * area.height());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(highest > lowest ? 1 : 0.3);
    painter.setPen(QPen(color, 1.2));
    painter.drawPolyline(line);
}

} // namespace

void ValuePainter::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    painter->save();
    if (index.data(Cells).isValid()) {
        paintCells(*painter, option, index);
    } else {
        QStyledItemDelegate::paint(painter, option, index);
        const auto history = index.data(History).value<QList<float>>();
        // Within sight, however wide a matrix has made the column.
        const int right = std::min(option.rect.right(), painter->viewport().right()) - 6;
        const int left =
            std::max(right - plotWidth, option.rect.left() + 10 * option.fontMetrics.horizontalAdvance('0'));
        if (history.size() > 1 && left < right)
            paintHistory(
                *painter,
                QRectF(QPointF(left, option.rect.top() + 3), QPointF(right, option.rect.bottom() - 2)),
                history, option.palette.color(QPalette::Link));
    }
    painter->restore();
}

QSize ValuePainter::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {static_cast<int>(index.data(Cells).toStringList().size()) * cellWidthOf(option, index),
            option.fontMetrics.height() + 5};
}

void ValuePainter::paintCells(QPainter& painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const {
    const QStringList cells = index.data(Cells).toStringList();
    const auto changed = index.data(ChangedCells).value<QList<bool>>();
    QRect cell(option.rect.topLeft(), QSize(cellWidthOf(option, index), option.rect.height()));
    painter.setFont(option.font);
    for (qsizetype column = 0; column < cells.size(); ++column, cell.translate(cell.width(), 0)) {
        painter.fillRect(cell.adjusted(0, 0, -1, -1),
                         changed.value(column) ? m_changedColor : option.palette.color(QPalette::Window));
        painter.setPen(option.palette.color(QPalette::Text));
        painter.drawText(cell, Qt::AlignCenter, cells[column]);
    }
}

} // namespace cuaderno
