#include "ui/game_pane.h"

#include <QScrollArea>

namespace cuaderno {

constexpr int margin = 8;

GamePane::GamePane(Workbook& workbook)
    : m_workbook(workbook), m_canvas(new GameCanvas(workbook.playback())),
      m_legend(new OverlayLegend(workbook.playback())) {
    makeActions();
    QList<QWidget*> toggles;
    for (auto& [layer, action] : m_overlays) {
        toggles += buttonFor(&action);
        toggles.back()->setProperty("layer", nameOf(layer));
    }
    auto* legendArea = new QScrollArea;
    legendArea->setWidget(m_legend);
    legendArea->setWidgetResizable(true);
    legendArea->setFrameShape(QFrame::NoFrame);
    legendArea->setFocusPolicy(Qt::NoFocus);
    m_notice->setMinimumHeight(46); // two lines, so that nothing jumps when the notice changes

    QBoxLayout* column = lineUp(this, QBoxLayout::TopToBottom, {}, {margin, margin, margin, margin}, 6);
    column->addLayout(lineUp(nullptr, QBoxLayout::LeftToRight, toggles << nullptr, {}, 6));
    column->addWidget(m_canvas, 100);
    column->addLayout(lineUp(nullptr, QBoxLayout::LeftToRight,
                             {buttonFor(&m_playOrPause), buttonFor(&m_restart), nullptr, m_time}, {}, 6));
    column->addWidget(m_notice);
    column->addWidget(legendArea, 1);
    setFocusProxy(m_canvas);

    connect(&workbook, &Workbook::opened, this, &GamePane::showChapterOverlays);
    connect(&workbook.playback(), &Playback::changed, this, &GamePane::refresh);
    connect(m_canvas, &GameCanvas::focusChanged, this, &GamePane::refresh);
    connect(m_canvas, &GameCanvas::pictureSizeChanged, this, &GamePane::fitCanvas);
    showChapterOverlays();
}

void GamePane::makeActions() {
    Playback& playback = m_workbook.playback();
    describeAction(m_ownGame, "ownGame", tr("Play a new game"), Qt::Key_F5);
    connect(&m_ownGame, &QAction::triggered, this, [this, &playback] {
        m_canvas->setFocus();
        m_workbook.rebuildIfNeeded();
        playback.startOwnGame();
    });
    describeAction(m_playOrPause, "play", tr("Pause"), Qt::CTRL | Qt::Key_P);
    connect(&m_playOrPause, &QAction::triggered, this,
            [&playback] { playback.isPlaying() ? playback.hold() : playback.play(); });
    describeAction(m_restart, "restart", tr("Restart"), Qt::CTRL | Qt::Key_R);
    connect(&m_restart, &QAction::triggered, this, [this, &playback] {
        m_workbook.rebuildIfNeeded();
        playback.restart();
    });
    for (const Layer layer : overlayLayers) {
        QAction& toggle = m_overlays[layer];
        describeAction(toggle, nameOf(layer), titleOf(layer),
                       QKeySequence(QString("Ctrl+%1").arg(m_overlays.size())));
        toggle.setCheckable(true);
        connect(&toggle, &QAction::triggered, this, &GamePane::applyOverlays);
    }
}

void GamePane::setTheme(const Theme& theme) {
    m_canvas->setTheme(theme);
    m_playIcon = theme.icon("play", "onAccent");
    m_pauseIcon = theme.icon("pause", "onAccent");
    m_restart.setIcon(theme.icon("restart"));
    for (auto& [layer, action] : m_overlays) action.setIcon(theme.icon(nameOf(layer), nameOf(layer)));
    refresh();
}

QList<QAction*> GamePane::overlayActions() {
    QList<QAction*> actions;
    for (auto& [layer, action] : m_overlays) actions += &action;
    return actions;
}

void GamePane::resizeEvent(QResizeEvent* /*event*/) {
    fitCanvas();
}

void GamePane::showChapterOverlays() {
    const Chapter* chapter = m_workbook.chapter();
    const Overlays wanted = parseOverlays(chapter ? chapter->overlays : QString()).value_or(Overlays());
    for (auto& [layer, action] : m_overlays) action.setChecked(wanted.contains(layer));
    applyOverlays();
}

void GamePane::applyOverlays() {
    Overlays overlays;
    for (const auto& [layer, action] : m_overlays) {
        if (action.isChecked()) overlays.insert(layer);
    }
    m_canvas->setOverlays(overlays);
    m_legend->setOverlays(overlays);
}

void GamePane::fitCanvas() {
    const QSize picture = m_canvas->pictureSize();
    m_canvas->setMaximumHeight(
        std::max(m_canvas->minimumHeight(), (width() - 2 * margin) * picture.height() / picture.width() + 2));
}

void GamePane::refresh() {
    const Playback& playback = m_workbook.playback();
    m_playOrPause.setText(playback.isPlaying() ? tr("Pause") : tr("Go on"));
    const QIcon& icon = playback.isPlaying() ? m_pauseIcon : m_playIcon;
    if (icon.cacheKey() != m_playOrPause.icon().cacheKey()) m_playOrPause.setIcon(icon);
    m_time->setText(timeOfFrame(playback.session().shown().frame));
    const GameNotice notice = noticeFor(playback, m_canvas->hasFocus());
    m_notice->present(notice.tone, notice.text,
                      notice.offer == GameNotice::Offer::Restart ? &m_restart : nullptr);
}

} // namespace cuaderno
