#include "ui/game/settings_view.h"

#include <QAction>

namespace cuaderno {
namespace {

/// A power of ten that gives from twenty to two hundred stops, or 1 for a wider range.
double stepOf(const Setting& setting) {
    constexpr double mostStops = 100'000;
    const double range = std::max(double{setting.maximum} - setting.minimum, 1e-9);
    return std::max(std::min(std::pow(10, std::floor(std::log10(range / 20) + 1e-6)), 1.0),
                    range / mostStops);
}

int stopOf(const Setting& setting, float value) {
    return qRound((double{value} - setting.minimum) / stepOf(setting));
}

} // namespace

SettingsView::SettingsView(Playback& playback)
    : m_playback(playback),
      m_invitation(
          plainLabel(tr("Change a number in your code for something like ajuste(\"gravedad\", 2, 0, 10) and "
                        "it gets a slider here: a name, a first value, a minimum and a maximum."),
                     "invitation")) {
    m_invitation->setWordWrap(true);
    m_grid->setColumnStretch(1, 1);
    m_grid->setContentsMargins(10, 6, 6, 6);
    m_grid->setSpacing(6);
    lineUp(this, QBoxLayout::TopToBottom, {m_invitation, nullptr})->insertLayout(1, m_grid);
    connect(&playback, &Playback::changed, this, &SettingsView::refresh);
}

void SettingsView::refresh() {
    const std::vector<Setting>& settings = m_playback.session().shown().settings;
    if (settings == m_shown) return;
    const bool hasGrown = settings.size() > std::exchange(m_shown, settings).size();
    m_invitation->setVisible(settings.empty());
    while (m_rows.size() < settings.size()) addRow();
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        Row& row = m_rows[index];
        for (QWidget* widget : QList<QWidget*>{row.name, row.slider, row.value, row.reset})
            widget->setVisible(index < settings.size());
        if (index >= settings.size()) continue;
        const Setting& setting = row.setting = settings[index];
        row.name->setText(QString::fromStdString(setting.name).left(24));
        row.value->setText(QString::number(setting.value));
        row.reset->setEnabled(setting.value != setting.initial);
        const QSignalBlocker quiet(row.slider);
        row.slider->setAccessibleName(row.name->text());
        row.slider->setRange(0, stopOf(setting, setting.maximum));
        if (!row.slider->isSliderDown()) row.slider->setValue(stopOf(setting, setting.value));
    }
    if (hasGrown) emit grew();
}

void SettingsView::addRow() {
    const std::size_t index = m_rows.size();
    auto* reset = new QAction("↺", this);
    reset->setToolTip(tr("Back to the value in the code"));
    const Row& row = m_rows.emplace_back(
        Row{{}, plainLabel(), new QSlider(Qt::Horizontal), plainLabel(), buttonFor(reset)});
    row.slider->setObjectName("setting");
    row.slider->setFocusPolicy(Qt::TabFocus);
    row.value->setMinimumWidth(44);
    for (int column = 0;
         QWidget * widget : std::array<QWidget*, 4>{row.name, row.slider, row.value, row.reset})
        m_grid->addWidget(widget, static_cast<int>(index), column++);

    connect(reset, &QAction::triggered, this, [this, index] {
        const Row& pressed = m_rows[index];
        if (pressed.reset->hasFocus()) pressed.slider->setFocus(); // the button is about to be disabled
        m_playback.choose(std::string(pressed.setting.name), std::nullopt);
    });
    connect(row.slider, &QSlider::valueChanged, this, [this, index](int stop) {
        const Setting setting = m_rows[index].setting;
        m_playback.choose(setting.name, static_cast<float>(setting.minimum + stop * stepOf(setting)));
    });
}

} // namespace cuaderno
