#include "ui/shell/view_menu.h"

#include "ui/controls.h"

#include <QApplication>
#include <QWheelEvent>
#include <QWindow>

namespace cuaderno {

Theme savedTheme() {
    const QSettings settings;
    const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    return Theme(settings.value("dark", desktopIsDark).toBool(), settings.value("zoom").toInt());
}

void dress(QWidget& window, const Theme& theme) {
    if (QApplication::font() != theme.interfaceFont()) QApplication::setFont(theme.interfaceFont());
    window.setFont(theme.interfaceFont()); // until it is shown, it is not told
    QApplication::setPalette(theme.palette());
    window.setStyleSheet(theme.windowStyleSheet()); // which also hands the font to the widgets that it styles
}

ViewMenu::ViewMenu(QWidget* window)
    : QMenu(tr("&View"), window), m_dark(addAction(QString())), m_projector(addAction(QString())) {
    const Theme saved = savedTheme();
    m_zoom = saved.zoom();
    describeAction(*m_dark, "dark", tr("Dark theme"), {});
    m_dark->setCheckable(true);
    m_dark->setChecked(saved.isDark());
    connect(m_dark, &QAction::toggled, this, [this](bool isDark) {
        m_settings.setValue("dark", isDark);
        emit themeChanged();
    });
    describeAction(*m_projector, "projector", tr("Projector mode"), Qt::Key_F11);
    m_projector->setCheckable(true);
    connect(m_projector, &QAction::toggled, this, [this](bool isOn) {
        if (isOn) m_projectorZoom = std::max(m_projectorZoom, m_zoom);
        emit themeChanged();
    });
    connect(m_projector, &QAction::toggled, this, &ViewMenu::projectingChanged);

    addSeparator();
    addAction(tr("Larger text"), this, [this] {
        zoomBy(1);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addAction(tr("Smaller text"), Qt::CTRL | Qt::Key_Minus, this, [this] { zoomBy(-1); });
    addAction(tr("Normal text"), Qt::CTRL | Qt::Key_0, this, [this] { zoomBy(-theme().zoom()); });
    QCoreApplication::instance()->installEventFilter(this);
}

Theme ViewMenu::theme() const {
    return Theme(m_dark->isChecked(), isProjecting() ? m_projectorZoom : m_zoom);
}

void ViewMenu::zoomBy(int steps) {
    (isProjecting() ? m_projectorZoom : m_zoom) =
        std::clamp(theme().zoom() + steps, Theme::smallestZoom, Theme::largestZoom);
    m_settings.setValue("zoom", m_zoom);
    emit themeChanged();
}

/// Ctrl and the wheel zoom every pane together, instead of each in its own way.
bool ViewMenu::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Wheel || watched != parentWidget()->windowHandle()) return false;
    const auto& wheel = *static_cast<QWheelEvent*>(event);
    if (wheel.modifiers() != Qt::ControlModifier) return false;
    const auto [steps, remainder] =
        std::div(m_wheelRemainder + wheel.angleDelta().y(), QWheelEvent::DefaultDeltasPerStep);
    m_wheelRemainder = remainder;
    if (steps != 0) zoomBy(steps);
    return true;
}

} // namespace cuaderno
