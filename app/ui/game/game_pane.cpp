#include "ui/game/game_pane.h"

#include "ui/game/settings_view.h"

#include <QScrollArea>

namespace cuaderno {
namespace {

constexpr int margin = 8;

QScrollArea* scrolling(QWidget* widget) {
    auto* area = new QScrollArea;
    area->setWidget(widget);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace

GamePane::GamePane(Workbook& workbook)
    : QSplitter(Qt::Vertical), m_workbook(workbook), m_canvas(new GameCanvas(workbook.playback())),
      m_time(new TimeControls(workbook)), m_legend(new OverlayLegend(workbook.playback())),
      m_variables(new VariablesView(workbook.playback())), m_deskCheck(new DeskCheck(workbook)) {
    makeActions();
    addWidget(makeStage());
    makeTabs();
    setHandleWidth(1);
    setCollapsible(0, false);
    setStretchFactor(1, 1);

    connect(this, &QSplitter::splitterMoved, this, [this] { m_isSizedByHand = true; });
    connect(&workbook, &Workbook::opened, this, &GamePane::showChapterOverlays);
    connect(&workbook, &Workbook::changed, this, &GamePane::showNotice);
    connect(&workbook.playback(), &Playback::changed, this, &GamePane::showNotice);
    for (const auto change : {&Playback::began, &Playback::aboutToChange})
        connect(&workbook.playback(), change, this, [this] { m_failure.reset(); });
    connect(&workbook.comparison(), &Comparison::changed, this, [this] {
        m_canvas->setTrails(m_workbook.comparison().trails());
        showNotice();
    });
    connect(m_canvas, &GameCanvas::focusChanged, this, &GamePane::showNotice);
    connect(m_canvas, &GameCanvas::pictureSizeChanged, this, &GamePane::fitStage);
    connect(m_canvas, &GameCanvas::inspected, this, &GamePane::inspected);
    showChapterOverlays();
}

void GamePane::makeActions() {
    describeAction(m_ownGame, "ownGame", tr("Play a new game"), Qt::Key_F5);
    connect(&m_ownGame, &QAction::triggered, this, [this] {
        m_inspect.setChecked(false);
        m_canvas->setFocus();
        m_workbook.rebuildIfNeeded();
        m_workbook.playback().startOwnGame();
    });
    for (const Layer layer : overlayLayers) {
        QAction& toggle = m_overlays[layer];
        describeAction(toggle, nameOf(layer), titleOf(layer),
                       QKeySequence(QString("Ctrl+%1").arg(m_overlays.size())));
        connect(&toggle, &QAction::triggered, this, [this](bool isOn) {
            applyOverlays();
            if (isOn) m_tabs->setCurrentIndex(0);
        });
    }
    describeAction(m_grid, "grid", tr("Grid"), Qt::CTRL | Qt::Key_4);
    connect(&m_grid, &QAction::toggled, m_canvas, &GameCanvas::setGridShown);
    describeAction(m_inspect, "inspect", tr("Inspect: which line drew this?"), Qt::CTRL | Qt::Key_5);
    connect(&m_inspect, &QAction::toggled, this, [this](bool isOn) {
        m_canvas->setInspecting(isOn);
        if (isOn) m_workbook.playback().hold();
        if (isOn) m_canvas->setFocus(); // for the arrows
        showNotice();
    });
    for (QAction* toggle : overlayActions()) toggle->setCheckable(true);
    connect(&m_seekDifference, &QAction::triggered, &m_workbook.comparison(), &Comparison::seekDifference);
}

QWidget* GamePane::makeStage() {
    QList<QWidget*> toggles;
    for (auto& [layer, action] : m_overlays) {
        toggles += buttonFor(&action);
        toggles.back()->setProperty("layer", nameOf(layer));
    }
    toggles << nullptr << buttonFor(&m_grid, Qt::ToolButtonIconOnly)
            << buttonFor(&m_inspect, Qt::ToolButtonIconOnly);
    m_notice->setMinimumHeight(44); // two lines, so that nothing jumps when the notice changes

    auto* stage = new QWidget;
    QBoxLayout* column = lineUp(stage, QBoxLayout::TopToBottom, {}, {margin, 6, margin, 3}, 4);
    column->addLayout(lineUp(nullptr, QBoxLayout::LeftToRight, toggles, {}, 4));
    for (QWidget* part : QList<QWidget*>{m_canvas, m_time, m_notice}) column->addWidget(part);
    column->setStretch(1, 1);
    return stage;
}

void GamePane::makeTabs() {
    auto* settings = new SettingsView(m_workbook.playback());
    m_tabs->setObjectName("insides");
    m_tabs->addTab(scrolling(m_legend), tr("Legend"));
    m_tabs->addTab(m_variables, tr("Variables"));
    const int settingsTab = m_tabs->addTab(scrolling(settings), tr("Sliders"));
    m_tabs->addTab(m_deskCheck, tr("Desk check"));
    m_tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_tabs->tabBar()->setAccessibleName(tr("Inside the game"));
    m_tabs->setMinimumHeight(110);
    addWidget(m_tabs);
    connect(settings, &SettingsView::grew, this,
            [this, settingsTab] { m_tabs->setCurrentIndex(settingsTab); });
}

void GamePane::setTheme(const Theme& theme) {
    m_canvas->setTheme(theme);
    m_time->setTheme(theme);
    m_variables->setTheme(theme);
    for (auto& [layer, action] : m_overlays) action.setIcon(theme.icon(nameOf(layer), nameOf(layer)));
    for (QAction* action : {&m_grid, &m_inspect}) action->setIcon(theme.icon(action->objectName()));
}

QList<QAction*> GamePane::overlayActions() {
    QList<QAction*> actions;
    for (auto& [layer, action] : m_overlays) actions += &action;
    return actions + QList{&m_grid, &m_inspect};
}

void GamePane::pointOutFailure(const QString& title, Layer overlay) {
    m_failure = {m_workbook.playback().moment(), title};
    if (overlay != Layer::Game && !m_overlays[overlay].isChecked()) m_overlays[overlay].trigger();
    showNotice();
}

void GamePane::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    fitStage();
}

void GamePane::showChapterOverlays() {
    const Chapter* chapter = m_workbook.chapter();
    const Overlays wanted = parseOverlays(chapter ? chapter->overlays : QString()).value_or(Overlays());
    for (auto& [layer, action] : m_overlays) action.setChecked(wanted.contains(layer));
    m_inspect.setChecked(false);
    applyOverlays();
}

void GamePane::applyOverlays() {
    Overlays overlays;
    for (const auto& [layer, action] : m_overlays) {
        if (action.isChecked()) overlays.insert(layer);
    }
    m_canvas->setOverlays(overlays);
    m_legend->setOverlays(overlays);
    m_workbook.comparison().setPlotsPaths(overlays.contains(Layer::Paths));
}

/// Until the learner decides otherwise, the game is as tall as its width allows and the tabs get the rest.
void GamePane::fitStage() {
    if (m_isSizedByHand) return;
    const QSize picture = m_canvas->pictureSize();
    const int aroundCanvas = widget(0)->minimumSizeHint().height() - m_canvas->minimumHeight();
    const int stage = std::min(aroundCanvas + (width() - 2 * margin) * picture.height() / picture.width() + 2,
                               height() - 150);
    setSizes({stage, height() - stage});
}

void GamePane::showNotice() {
    m_canvas->setStale(m_workbook.isGameStale());
    GameNotice notice = noticeFor(m_workbook, m_canvas->hasFocus());
    const Playback& playback = m_workbook.playback();
    if (m_failure && m_failure->first == playback.moment() && !playback.isPlaying() &&
        notice.tone == GameNotice::Tone::Hint)
        notice = {GameNotice::Tone::News, tr("This is where “%1” fails.").arg(m_failure->second)};
    if (m_inspect.isChecked() && notice.tone == GameNotice::Tone::Hint)
        notice = {
            GameNotice::Tone::News,
            tr("Click anything in the game, or use the arrows and Enter, to see the line that drew it.")};
    const std::array<QAction*, 3> offers{nullptr, m_time->restartAction(), &m_seekDifference};
    m_notice->present(notice.tone, notice.text, offers.at(static_cast<std::size_t>(notice.offer)));
}

} // namespace cuaderno
