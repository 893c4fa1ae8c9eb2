// The window's colours, fonts and icons.
#pragma once

#include <QFont>
#include <QIcon>
#include <QPalette>
#include <QVariantMap>

namespace cuaderno {

class Theme {
public:
    static constexpr int smallestZoom = -3;
    static constexpr int largestZoom = 12;

    /// Each step of `zoom` makes all text a tenth larger.
    explicit Theme(bool isDark = false, int zoom = 0);

    bool isDark() const { return m_isDark; }
    int zoom() const { return m_zoom; }

    /// By its name in resources/light.ini.
    QColor color(const QString& name) const;
    QPalette palette() const;
    /// For menus, buttons and notices.
    QFont interfaceFont() const;
    QFont textFont() const;
    QFont codeFont() const;
    /// By its name in resources/icons.svg.
    QIcon icon(const QString& name, const QString& colorName = "ink") const;

    QString windowStyleSheet() const;
    QString textStyleSheet() const;

private:
    int zoomed(double pixels) const;

    bool m_isDark;
    int m_zoom;
    QVariantMap m_values;
};

/// Sets a property that the style sheet selects on, and restyles the widget if it changed.
void setStyleProperty(QWidget& widget, const char* name, const QString& value);

} // namespace cuaderno
