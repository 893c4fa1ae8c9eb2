// The «prueba de escritorio»: the table of pinned values, up to the frame on show.
#pragma once

#include "ui/controls.h"
#include "ui/game/trace_model.h"

#include <QAction>
#include <QTableView>

namespace cuaderno {

class DeskCheck : public QWidget {
    Q_OBJECT

public:
    explicit DeskCheck(Workbook& workbook);

    QByteArray csv() const;

signals:
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void unpinAll();

    Playback& m_playback;
    TraceModel m_model;
    QTimer m_throttle;
    QAction m_export{tr("Export to CSV…")};
    QAction m_unpin{tr("Clear")};
    QTableView* m_table = new QTableView;
    QWidget* m_buttons = new QWidget;
    QLabel* m_invitation = plainLabel(tr("Tick some variables in the Variables tab, and this table gets a "
                                         "row each time one of them changes."),
                                      "invitation");
};

} // namespace cuaderno
