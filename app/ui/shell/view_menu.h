// How the window looks: its theme, the size of its text and the projector mode. It remembers the first two.
#pragma once

#include "ui/theme.h"

#include <QMenu>
#include <QSettings>

namespace cuaderno {

/// As it was last chosen, or else like the desktop's.
Theme savedTheme();

/// The font and the palette go to the whole application.
void dress(QWidget& window, const Theme& theme);

class ViewMenu : public QMenu {
    Q_OBJECT

public:
    explicit ViewMenu(QWidget* window);

    Theme theme() const;
    bool isProjecting() const { return m_projector->isChecked(); }
    void stopProjecting() { m_projector->setChecked(false); }

signals:
    void themeChanged();
    /// After themeChanged().
    void projectingChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void zoomBy(int steps);

    QSettings m_settings;
    QAction* m_dark;
    QAction* m_projector;
    /// The projector has a size of its own.
    int m_zoom;
    int m_projectorZoom = 7;
    int m_wheelRemainder = 0;
};

} // namespace cuaderno
