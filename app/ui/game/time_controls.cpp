#include "ui/game/time_controls.h"

#include <QActionGroup>
#include <QSettings>

namespace cuaderno {

TimeControls::TimeControls(Workbook& workbook)
    : m_workbook(workbook), m_timeline(new Timeline(workbook.playback())) {
    makeActions();
    makeSpeeds();
    const auto icon = [](QAction& action) { return buttonFor(&action, Qt::ToolButtonIconOnly); };
    m_time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout* rows = lineUp(this, QBoxLayout::TopToBottom, {}, {}, 2);
    QBoxLayout* line = lineUp(nullptr, QBoxLayout::LeftToRight, {m_timeline, m_time});
    line->setStretch(0, 1);
    rows->addLayout(line);
    rows->addLayout(lineUp(nullptr, QBoxLayout::LeftToRight,
                           {buttonFor(&m_playOrPause), icon(m_restart), icon(m_stepBack), icon(m_stepForward),
                            nullptr, m_speedButton, icon(m_loop), icon(m_mute)},
                           {}, 4));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(&workbook.playback(), &Playback::changed, this, &TimeControls::refresh);
    connect(&workbook.playback(), &Playback::sounded, this, [this](const std::vector<Beep>& beeps) {
        if (!m_mute.isChecked()) m_speaker.play(beeps);
    });
}

void TimeControls::makeActions() {
    Playback& playback = m_workbook.playback();
    describeAction(m_playOrPause, "play", tr("Pause or go on"), Qt::CTRL | Qt::Key_P);
    connect(&m_playOrPause, &QAction::triggered, this,
            [&playback] { playback.isPlaying() ? playback.hold() : playback.play(); });
    describeAction(m_restart, "restart", tr("Restart"), Qt::CTRL | Qt::Key_R);
    connect(&m_restart, &QAction::triggered, this, [this, &playback] {
        m_workbook.rebuildIfNeeded();
        playback.restart();
    });
    describeAction(m_stepBack, "stepBack", tr("One frame back"), Qt::Key_F7);
    connect(&m_stepBack, &QAction::triggered, this, [&playback] { playback.step(-1); });
    describeAction(m_stepForward, "stepForward", tr("One frame forward"), Qt::Key_F8);
    connect(&m_stepForward, &QAction::triggered, this, [&playback] { playback.step(1); });
    describeAction(m_loop, "loop", tr("Loop the last three seconds"), Qt::CTRL | Qt::Key_L);
    m_loop.setCheckable(true);
    connect(&m_loop, &QAction::triggered, &playback, &Playback::setLooping);

    describeAction(m_mute, "mute", tr("Mute"), Qt::CTRL | Qt::Key_M);
    m_mute.setCheckable(true);
    m_mute.setChecked(QSettings().value("mute").toBool());
    connect(&m_mute, &QAction::toggled, this, [this](bool isMuted) {
        QSettings().setValue("mute", isMuted);
        m_speaker.hush();
    });
}

void TimeControls::makeSpeeds() {
    auto* group = new QActionGroup(this);
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0}) {
        QAction* choice = m_speeds->addAction(QString::number(speed) + "×", this,
                                              [this, speed] { m_workbook.playback().setSpeed(speed); });
        choice->setCheckable(true);
        connect(m_speeds, &QMenu::aboutToShow, choice, [this, choice, speed] {
            choice->setChecked(speed == m_workbook.playback().speed());
            if (choice->isChecked()) m_speeds->setActiveAction(choice);
        });
        group->addAction(choice);
    }
    m_speedButton->setMenu(m_speeds);
    m_speedButton->setPopupMode(QToolButton::InstantPopup);
    m_speedButton->setToolTip(m_speeds->title());
}

void TimeControls::setTheme(const Theme& theme) {
    m_timeline->setTheme(theme);
    m_playIcon = theme.icon("play", "onAccent");
    m_pauseIcon = theme.icon("pause", "onAccent");
    for (QAction* action : {&m_restart, &m_stepBack, &m_stepForward, &m_loop})
        action->setIcon(theme.icon(action->objectName()));
    QIcon speaker = theme.icon("sound");
    const QIcon silent = theme.icon("mute");
    for (const QSize size : silent.availableSizes())
        speaker.addPixmap(silent.pixmap(size, 1), QIcon::Normal, QIcon::On);
    m_mute.setIcon(speaker);
    refresh();
}

void TimeControls::refresh() {
    const Playback& playback = m_workbook.playback();
    m_playOrPause.setIconText(playback.isPlaying() ? tr("Pause") : tr("Go on"));
    const QIcon& icon = playback.isPlaying() ? m_pauseIcon : m_playIcon;
    if (icon.cacheKey() != m_playOrPause.icon().cacheKey()) m_playOrPause.setIcon(icon);
    m_loop.setChecked(playback.isLooping());
    m_speedButton->setText(QString::number(playback.speed()) + "×");
    m_time->present(timeOfFrame(playback.session().shown().frame));
    if (!playback.isLive()) m_speaker.hush();
}

} // namespace cuaderno
