// The whole game on a line, to drag along, with marks for its hits, its key presses and its fault.
#pragma once

#include "session/playback.h"
#include "ui/theme.h"

#include <QAbstractSlider>

namespace cuaderno {

class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Timeline(Playback& playback);

    void setTheme(const Theme& theme);
    qreal xOf(int frame) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void refresh();
    void paintMarks(QPainter& painter, qreal middle) const;

    Playback& m_playback;
    Theme m_theme;
};

} // namespace cuaderno
