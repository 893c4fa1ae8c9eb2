#include "ui/shell/window_layout.h"

#include <QScreen>
#include <QSettings>

namespace cuaderno {

void restoreLayout(QWidget& window, const QList<std::pair<QSplitter*, QString>>& splitters) {
    const QSettings settings;
    if (!window.restoreGeometry(settings.value("geometry").toByteArray())) {
        const QSize comfortable(1600, 960);
        window.resize(comfortable.boundedTo(window.screen()->availableSize()));
        if (window.size() != comfortable) window.setWindowState(Qt::WindowMaximized);
    }
    // As proportions, far larger than any pane's minimum, so that they hold whatever size the window gets.
    constexpr int magnified = 100;
    for (const auto& [splitter, usual] : splitters) {
        QList<int> sizes;
        for (const QString& size : settings.value(splitter->objectName(), usual).toString().split(' '))
            sizes += std::clamp(size.toInt(), 1, 10'000) * magnified;
        splitter->setSizes(sizes);
    }
}

void saveLayout(const QWidget& window, const QList<const QSplitter*>& splitters) {
    QSettings settings;
    settings.setValue("geometry", window.saveGeometry());
    for (const QSplitter* splitter : splitters) {
        QStringList sizes;
        for (const int size : splitter->sizes()) sizes += QString::number(size);
        const bool hasHiddenPane = sizes.contains("0");
        if (!hasHiddenPane) settings.setValue(splitter->objectName(), sizes.join(' '));
    }
}

} // namespace cuaderno
