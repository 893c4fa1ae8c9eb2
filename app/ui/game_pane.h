// The right pane: the game, with its overlays above and its time controls below.
#pragma once

#include "ui/controls.h"
#include "ui/game_canvas.h"
#include "ui/overlay_legend.h"
#include "workbook/workbook.h"

#include <QAction>

namespace cuaderno {

class GamePane : public QWidget {
    Q_OBJECT

public:
    explicit GamePane(Workbook& workbook);

    void setTheme(const Theme& theme);
    QList<QAction*> playActions() { return {&m_ownGame, &m_playOrPause, &m_restart}; }
    QList<QAction*> overlayActions();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeActions();
    void showChapterOverlays();
    void applyOverlays();
    void fitCanvas();
    void refresh();

    Workbook& m_workbook;
    QAction m_ownGame;
    QAction m_playOrPause;
    QAction m_restart;
    std::map<Layer, QAction> m_overlays;
    QIcon m_playIcon;
    QIcon m_pauseIcon;

    GameCanvas* m_canvas;
    OverlayLegend* m_legend;
    Banner* m_notice = new Banner;
    QLabel* m_time = plainLabel({}, "time");
};

} // namespace cuaderno
