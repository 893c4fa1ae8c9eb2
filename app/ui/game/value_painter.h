// Paints a value in the variables' tree: a number with its recent past, or a matrix's row as cells.
#pragma once

#include <QStyledItemDelegate>

namespace cuaderno {

class ValuePainter : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum Role : std::uint16_t {
        History = Qt::UserRole, ///< QList<float>, oldest first.
        Cells,                  ///< QStringList.
        ChangedCells,           ///< QList<bool>.
        CellLength,             ///< The characters in the widest cell of the matrix.
    };

    using QStyledItemDelegate::QStyledItemDelegate;

    void setChangedColor(const QColor& color) { m_changedColor = color; }
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintCells(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    QColor m_changedColor;
};

} // namespace cuaderno
