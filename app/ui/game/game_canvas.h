// Paints the game, and passes it the keyboard and the mouse while it has the focus.
#pragma once

#include "render/overlays.h"
#include "session/playback.h"
#include "ui/game/held_keys.h"
#include "ui/theme.h"

#include <QWidget>

namespace cuaderno {

class GameCanvas : public QWidget {
    Q_OBJECT

public:
    explicit GameCanvas(Playback& playback);

    void setTheme(const Theme& theme);
    void setOverlays(Overlays overlays);
    void setTrails(std::shared_ptr<const Frame> trails);
    /// Marks the picture as that of an earlier version.
    void setStale(bool isStale);
    void setGridShown(bool isShown);
    /// While it is on, a click asks for a line instead of playing.
    void setInspecting(bool isInspecting);
    /// In game pixels, with the overlays.
    QSize pictureSize() const;
    /// Where a point of the game's screen is in this widget.
    QPointF fromGame(QPointF point) const { return toWidget().map(point); }

signals:
    void pictureSizeChanged();
    void focusChanged();
    void inspected(const cuaderno::SourceLocation& place);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void refresh();
    bool isInControl() const;
    QTransform toWidget() const;
    void inspectByKey(const QKeyEvent& event);
    void inspectPointed();
    void movePointer(QPointF position);
    const Primitive* primitiveUnderPointer() const;

    Playback& m_playback;
    Theme m_theme;
    Overlays m_overlays;
    std::shared_ptr<const Frame> m_picture;
    std::shared_ptr<const Frame> m_trails;
    bool m_showsGrid = false;
    bool m_isInspecting = false;
    /// The game's pixel under the mouse.
    std::optional<QPoint> m_pointer;
    QSize m_announcedSize;
    bool m_isStale = false;
    HeldKeys m_keys;
    /// Whether the game is held only because a menu is open.
    bool m_waitsForMenu = false;
};

} // namespace cuaderno
