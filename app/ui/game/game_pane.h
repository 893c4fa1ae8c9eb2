// The right pane: the game, with its overlays above it and the ways to look inside it below.
#pragma once

#include "ui/game/desk_check.h"
#include "ui/game/game_canvas.h"
#include "ui/game/overlay_legend.h"
#include "ui/game/time_controls.h"
#include "ui/game/variables_view.h"

#include <QSplitter>
#include <QTabWidget>

namespace cuaderno {

class GamePane : public QSplitter {
    Q_OBJECT

public:
    explicit GamePane(Workbook& workbook);

    void setTheme(const Theme& theme);
    QList<QAction*> playActions() { return QList{&m_ownGame} + m_time->menuActions(); }
    QList<QAction*> overlayActions();
    /// Of the frame that is held, until the code or the game changes.
    void pointOutFailure(const QString& title, Layer overlay);
    GameCanvas& canvas() const { return *m_canvas; }
    DeskCheck& deskCheck() const { return *m_deskCheck; }

signals:
    void inspected(const cuaderno::SourceLocation& place);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeActions();
    QWidget* makeStage();
    void makeTabs();
    void showChapterOverlays();
    void applyOverlays();
    void fitStage();
    void showNotice();

    Workbook& m_workbook;
    QAction m_ownGame;
    QAction m_grid;
    QAction m_inspect;
    QAction m_seekDifference{tr("See where it changes")};
    std::map<Layer, QAction> m_overlays;

    GameCanvas* m_canvas;
    TimeControls* m_time;
    Banner* m_notice = new Banner;
    QTabWidget* m_tabs = new QTabWidget;
    OverlayLegend* m_legend;
    VariablesView* m_variables;
    DeskCheck* m_deskCheck;
    /// The title of a trial, by the frame in which it fails.
    std::optional<std::pair<int, QString>> m_failure;
    bool m_isSizedByHand = false;
};

} // namespace cuaderno
