#include "ui/game/overlay_legend.h"

#include "render/frame_painter.h"
#include "ui/controls.h"

#include <QPainter>

namespace cuaderno {
namespace {

enum class Sample : std::uint8_t { Box, Line, Bar, Lamp, Dot, Square };

struct Entry {
    Sample sample;
    overlay::Style style;
    QString meaning;
};

struct Description {
    QString title;
    QList<Entry> entries;
    QString whyEmpty;
};

Description describe(Layer layer) {
    if (layer == Layer::Hitboxes)
        return {OverlayLegend::tr("Hitboxes"),
                {{Sample::Box, overlay::untested, OverlayLegend::tr("not tested")},
                 {Sample::Box, overlay::miss, OverlayLegend::tr("no hit")},
                 {Sample::Box, overlay::hit, OverlayLegend::tr("hit")}},
                OverlayLegend::tr("None now: this frame calls no chocan, estaDentro or mostrarCaja.")};
    if (layer == Layer::Paths)
        return {OverlayLegend::tr("Paths"),
                {{Sample::Line, overlay::curve, OverlayLegend::tr("parabola")},
                 {Sample::Line, overlay::course, OverlayLegend::tr("course")},
                 {Sample::Line, overlay::ghostCurve, OverlayLegend::tr("the curve before your change")},
                 {Sample::Dot, overlay::past, OverlayLegend::tr("has been")},
                 {Sample::Dot, overlay::future, OverlayLegend::tr("will be")},
                 {Sample::Square, overlay::ghost, OverlayLegend::tr("before your change")}},
                OverlayLegend::tr("Nothing to add now: this frame calls no alturaEn or mostrarTrayectoria. "
                                  "Pause the game to see where things go.")};
    return {OverlayLegend::tr("Timers"),
            {{Sample::Bar, overlay::timer, OverlayLegend::tr("time counted")},
             {Sample::Lamp, overlay::firedTimer, OverlayLegend::tr("just fired")}},
            OverlayLegend::tr("None now: the program has no Temporizador.")};
}

/// A classic program has none of juego.h's names, and does not tell what it tests or aims at.
Description describeForClassic(Layer layer) {
    Description description = describe(layer);
    if (layer == Layer::Hitboxes) {
        description.entries = {{Sample::Box, overlay::untested, OverlayLegend::tr("a picture drawn")}};
        description.whyEmpty =
            OverlayLegend::tr("None now: this frame draws no picture with Allegro's draw_sprite or blit.");
    } else if (layer == Layer::Paths) {
        description.entries.removeIf([](const Entry& entry) { return entry.sample == Sample::Line; });
        description.whyEmpty = OverlayLegend::tr("Pause the game to see where Allegro's sprites go.");
    } else {
        description.whyEmpty =
            OverlayLegend::tr("None now: the program has started no timer with Allegro's install_int.");
    }
    return description;
}

class Swatch : public QWidget {
public:
    explicit Swatch(Entry entry) : m_entry(std::move(entry)) { setFixedSize(28, 20); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor::fromRgb(overlay::backing));
        painter.drawRoundedRect(rect(), 3, 3);
        const bool isFilled = m_entry.style.stroke == Stroke::Fill;
        painter.setBrush(isFilled ? QBrush(QColor::fromRgba(m_entry.style.color)) : QBrush());
        if (!isFilled) painter.setPen(overlayPen(m_entry.style, 1.3));
        switch (m_entry.sample) {
        case Sample::Box: painter.drawRect(QRectF(5.5, 4.5, 17, 11)); break;
        case Sample::Line: painter.drawLine(QLineF(3, 10, 25, 10)); break;
        case Sample::Bar: painter.drawRect(QRectF(4, 7, 15, 6)); break;
        case Sample::Dot: painter.drawEllipse(QPointF(14, 10), 3, 3); break;
        case Sample::Square: painter.drawRect(QRectF(11, 7, 6, 6)); break;
        case Sample::Lamp: painter.drawEllipse(QPointF(14, 10), 4, 4); break;
        }
    }

private:
    Entry m_entry;
};

} // namespace

QString titleOf(Layer layer) {
    return describe(layer).title;
}

OverlayLegend::OverlayLegend(const Playback& playback)
    : m_playback(playback),
      m_invitation(
          plainLabel(tr("Turn on an overlay, above the game, to see what the program is working out."))) {
    setObjectName("legend");
    m_invitation->setWordWrap(true);
    lineUp(this, QBoxLayout::TopToBottom, {m_invitation, nullptr}, {10, 6, 10, 6}, 10);
    makeSections();
    connect(&playback, &Playback::changed, this, &OverlayLegend::explainEmptiness);
}

void OverlayLegend::makeSections() {
    for (const auto& [layer, section] : std::exchange(m_sections, {})) delete section.widget;
    auto* column = static_cast<QBoxLayout*>(layout());
    for (const Layer layer : overlayLayers) {
        const Section section = m_sections[layer] = makeSection(layer, m_isClassic);
        column->insertWidget(column->count() - 1, section.widget);
    }
    setOverlays(m_overlays);
}

void OverlayLegend::setOverlays(const Overlays& overlays) {
    m_overlays = overlays;
    m_invitation->setVisible(overlays.empty());
    for (const auto& [layer, section] : m_sections) section.widget->setVisible(overlays.contains(layer));
}

OverlayLegend::Section OverlayLegend::makeSection(Layer layer, bool isClassic) {
    const Description description = isClassic ? describeForClassic(layer) : describe(layer);
    QLabel* title = plainLabel(description.title);
    title->setProperty("layer", nameOf(layer));
    auto* samples = new QWidget;
    auto* grid = new QGridLayout(samples);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    constexpr int perRow = 3;
    for (int index = 0; const Entry& entry : description.entries) {
        const auto [row, column] = std::div(index++, perRow);
        grid->addWidget(new Swatch(entry), row, 2 * column);
        QLabel* meaning = plainLabel(entry.meaning);
        meaning->setWordWrap(true);
        grid->addWidget(meaning, row, 2 * column + 1);
    }
    grid->setColumnStretch(2 * perRow, 1);
    const Section section{new QWidget, plainLabel(description.whyEmpty, "whyEmpty")};
    section.whyEmpty->setWordWrap(true);
    lineUp(section.widget, QBoxLayout::TopToBottom, {title, samples, section.whyEmpty}, {}, 3);
    section.whyEmpty->hide();
    return section;
}

void OverlayLegend::explainEmptiness() {
    if (std::exchange(m_isClassic, m_playback.isClassic()) != m_playback.isClassic()) makeSections();
    const RunState& run = m_playback.session().shown();
    for (auto& [layer, section] : m_sections) {
        const bool isEmpty = run.picture && run.picture->count(layer) == 0;
        if (!isEmpty) section.lastBusyFrame = run.frame;
        // The gap between two shots must not make the legend flicker.
        const bool wasJustBusy =
            section.lastBusyFrame > 0 && std::abs(run.frame - section.lastBusyFrame) < 2 * framesPerSecond;
        const bool hasTrails = layer == Layer::Paths && !m_playback.isPlaying();
        section.whyEmpty->setVisible(isEmpty && !hasTrails && !(wasJustBusy && m_playback.isPlaying()));
    }
}

} // namespace cuaderno
