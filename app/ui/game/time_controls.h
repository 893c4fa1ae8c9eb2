// The timeline and the buttons under it.
#pragma once

#include "sound/speaker.h"
#include "ui/controls.h"
#include "ui/game/timeline.h"
#include "workbook/workbook.h"

#include <QAction>
#include <QMenu>

namespace cuaderno {

class TimeControls : public QWidget {
    Q_OBJECT

public:
    explicit TimeControls(Workbook& workbook);

    void setTheme(const Theme& theme);
    QList<QAction*> menuActions() {
        return {&m_playOrPause,         &m_restart, &m_stepBack, &m_stepForward, &m_loop,
                m_speeds->menuAction(), &m_mute};
    }
    QAction* restartAction() { return &m_restart; }

private:
    void makeActions();
    void makeSpeeds();
    void refresh();

    Workbook& m_workbook;
    Speaker m_speaker;
    QAction m_playOrPause;
    QAction m_restart;
    QAction m_stepBack;
    QAction m_stepForward;
    QAction m_loop;
    QAction m_mute;
    QIcon m_playIcon;
    QIcon m_pauseIcon;

    QMenu* m_speeds = new QMenu(tr("Speed"), this);
    QToolButton* m_speedButton = new Button;
    Timeline* m_timeline;
    Readout* m_time = new Readout("time");
};

} // namespace cuaderno
