#include "ui/game/trace_model.h"

#include "session/value_tree.h"

#include <QFont>

namespace cuaderno {

void TraceModel::update(const std::vector<ValuePath>& pinned, const std::deque<TraceRow>& rows) {
    const bool onlyGrew = pinned == m_pinned && rows.size() >= m_rows.size() &&
                          std::equal(m_rows.begin(), m_rows.end(), rows.begin());
    if (!onlyGrew) {
        beginResetModel();
        m_pinned = pinned;
        m_rows = rows;
        endResetModel();
    } else if (rows.size() > m_rows.size()) {
        beginInsertRows({}, rowCount(), static_cast<int>(rows.size()) - 1);
        m_rows.insert(m_rows.end(), rows.begin() + rowCount(), rows.end());
        endInsertRows();
    }
}

int TraceModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TraceModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_pinned.size()) + 1;
}

QVariant TraceModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const auto textIn = [&](int row) {
        const TraceRow& trace = m_rows.at(static_cast<std::size_t>(row));
        const auto pin = static_cast<std::size_t>(index.column() - 1);
        if (index.column() == 0) return QString::number(trace.frame);
        return pin < trace.texts.size() ? QString::fromStdString(trace.texts[pin]) : QString();
    };
    if (role == Qt::DisplayRole) return textIn(index.row());
    if (role == Qt::TextAlignmentRole) return Qt::AlignCenter;
    if (role != Qt::FontRole || index.column() == 0 || index.row() == 0) return {};
    QFont font;
    font.setBold(textIn(index.row()) != textIn(index.row() - 1));
    return font;
}

QVariant TraceModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section >= columnCount()) return {};
    return section == 0 ? tr("frame") : nameOf(m_pinned.at(static_cast<std::size_t>(section - 1)));
}

} // namespace cuaderno
