// The pinned values as a table: a row for each frame in which one of them changed.
#pragma once

#include "session/session.h"

#include <QAbstractTableModel>

namespace cuaderno {

class TraceModel : public QAbstractTableModel {
    Q_OBJECT

public:
    void update(const std::vector<ValuePath>& pinned, const std::deque<TraceRow>& rows);
    const std::vector<ValuePath>& pinned() const { return m_pinned; }
    const std::deque<TraceRow>& rows() const { return m_rows; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<ValuePath> m_pinned;
    std::deque<TraceRow> m_rows;
};

} // namespace cuaderno
