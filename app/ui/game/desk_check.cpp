#include "ui/game/desk_check.h"

#include "workbook/trace_csv.h"

#include <QHeaderView>
#include <QScrollBar>

namespace cuaderno {

DeskCheck::DeskCheck(Workbook& workbook) : m_playback(workbook.playback()) {
    m_table->setObjectName("deskCheck");
    m_table->setAccessibleName(tr("Desk check"));
    m_table->setToolTip(tr("Double-click a row to go to its frame."));
    m_table->setModel(&m_model);
    m_table->setFocusPolicy(Qt::TabFocus);
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    m_table->horizontalHeader()->setMinimumSectionSize(70);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_invitation->setWordWrap(true);
    m_invitation->setAlignment(Qt::AlignTop);
    m_export.setObjectName("exportCsv");
    lineUp(m_buttons, QBoxLayout::LeftToRight, {nullptr, buttonFor(&m_unpin), buttonFor(&m_export)},
           {0, 3, 0, 0}, 4);
    lineUp(this, QBoxLayout::TopToBottom, {m_invitation, m_table, m_buttons});

    m_throttle.setSingleShot(true);
    m_throttle.setInterval(std::chrono::milliseconds(66));
    connect(&m_throttle, &QTimer::timeout, this, &DeskCheck::refresh);
    connect(&m_playback, &Playback::changed, this, [this] {
        if (isVisible() && !m_throttle.isActive()) m_throttle.start();
    });
    connect(&workbook, &Workbook::opened, this, &DeskCheck::unpinAll);
    connect(&m_unpin, &QAction::triggered, this, &DeskCheck::unpinAll);
    connect(&m_export, &QAction::triggered, this, &DeskCheck::exportRequested);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        m_playback.seek(m_model.rows().at(static_cast<std::size_t>(index.row())).frame);
    });
}

QByteArray DeskCheck::csv() const {
    return traceAsCsv(m_model.pinned(), m_model.rows(), QLocale::system());
}

void DeskCheck::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void DeskCheck::refresh() {
    const Session& session = m_playback.session();
    const std::vector<ValuePath>& pinned = session.inquiry().pinned;
    m_invitation->setVisible(pinned.empty());
    m_table->setVisible(!pinned.empty());
    m_buttons->setVisible(!pinned.empty());
    if (session.isReplaying()) return; // the rows on hand may be those of other pins

    const bool followsEnd = m_table->verticalScrollBar()->value() == m_table->verticalScrollBar()->maximum();
    m_model.update(pinned, session.shown().trace);
    if (followsEnd) m_table->scrollToBottom();
}

void DeskCheck::unpinAll() {
    m_playback.inquire({.variables = m_playback.session().inquiry().variables});
}

} // namespace cuaderno
