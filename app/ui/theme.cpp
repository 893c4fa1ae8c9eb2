#include "ui/theme.h"

#include "course/markup.h"

#include <QPainter>
#include <QSettings>
#include <QStyle>
#include <QSvgRenderer>
#include <QWidget>

namespace cuaderno {

Theme::Theme(bool isDark, int zoom) : m_isDark(isDark), m_zoom(std::clamp(zoom, smallestZoom, largestZoom)) {
    const QSettings colors(isDark ? ":/ui/dark.ini" : ":/ui/light.ini", QSettings::IniFormat);
    for (const QString& name : colors.allKeys()) m_values[name] = colors.value(name);
    m_values.insert({{"titleSize", zoomed(24)},
                     {"codeSize", zoomed(13)},
                     {"smallSize", zoomed(12)},
                     {"listingSize", zoomed(11)},
                     {"buttonHeight", std::max(20, zoomed(16))},
                     {"playWidth", 20 + zoomed(54)}});
}

QColor Theme::color(const QString& name) const {
    return {m_values[name].toString()};
}

QPalette Theme::palette() const {
    QPalette palette(color("surface"), color("window"));
    QColor faded = color("muted");
    faded.setAlphaF(0.6F);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, color("ink"));
        palette.setColor(QPalette::Disabled, role, faded);
    }
    palette.setColor(QPalette::Base, color("surface"));
    palette.setColor(QPalette::AlternateBase, color("panel"));
    palette.setColor(QPalette::Highlight, color("selection"));
    palette.setColor(QPalette::Link, color("accent"));
    palette.setColor(QPalette::PlaceholderText, color("muted"));
    return palette;
}

QFont Theme::interfaceFont() const {
    QFont font({"Inter", "sans-serif"});
    font.setPixelSize(zoomed(13));
    return font;
}

QFont Theme::textFont() const {
    QFont font = interfaceFont();
    font.setPixelSize(zoomed(14));
    return font;
}

QFont Theme::codeFont() const {
    // It has no ligatures: a learner must see "==" and "!=" as they are typed.
    QFont font("DejaVu Sans Mono");
    font.setPointSizeF(zoomed(12) * 72.0 / 96); // QScintilla takes only points
    return font;
}

QIcon Theme::icon(const QString& name, const QString& colorName) const {
    QSvgRenderer drawing(
        Markup(":/ui/icons.svg").fill({{name, true}, {"color", m_values[colorName]}}).toUtf8());
    QIcon icon;
    for (const int side : {16, 20, 24, 32, 48}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

QString Theme::windowStyleSheet() const {
    return Markup(":/ui/window.qss").fill(m_values);
}

QString Theme::textStyleSheet() const {
    return Markup(":/ui/text.css").fill(m_values);
}

int Theme::zoomed(double pixels) const {
    return qRound(pixels * (1 + m_zoom / 10.0));
}

void setStyleProperty(QWidget& widget, const char* name, const QString& value) {
    if (widget.property(name) == value) return;
    widget.setProperty(name, value);
    for (QWidget* styled : widget.findChildren<QWidget*>() + QList{&widget}) {
        styled->style()->unpolish(styled);
        styled->style()->polish(styled);
    }
    widget.update();
}

} // namespace cuaderno
