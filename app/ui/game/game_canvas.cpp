#include "ui/game/game_canvas.h"

#include "render/frame_painter.h"
#include "render/grid_painter.h"

#include <QKeyEvent>
#include <QPainter>

namespace cuaderno {
namespace {

using Kind = InputEvent::Kind;

constexpr int border = 2;

std::optional<Key> gameKeyOf(int key) {
    switch (key) {
    case Qt::Key_Left: return Key::Left;
    case Qt::Key_Right: return Key::Right;
    case Qt::Key_Up: return Key::Up;
    case Qt::Key_Down: return Key::Down;
    case Qt::Key_Space: return Key::Space;
    case Qt::Key_Return:
    case Qt::Key_Enter: return Key::Enter;
    case Qt::Key_Escape: return Key::Escape;
    case Qt::Key_Backspace: return Key::Backspace;
    default: return key < 128 ? keyNamed(std::string(1, QChar(key).toLower().toLatin1())) : std::nullopt;
    }
}

/// Tab is left out: it moves the focus, so that the keyboard is never trapped in the game.
std::optional<Key> classicKeyOf(int key) {
    switch (key) {
    case Qt::Key_Shift: return Key::Shift;
    case Qt::Key_Control: return Key::Control;
    case Qt::Key_Alt: return Key::Alt;
    case Qt::Key_Home: return Key::Home;
    case Qt::Key_End: return Key::End;
    case Qt::Key_PageUp: return Key::PageUp;
    case Qt::Key_PageDown: return Key::PageDown;
    case Qt::Key_Insert: return Key::Insert;
    case Qt::Key_Delete: return Key::Delete;
    default: break;
    }
    if (key < Qt::Key_F1 || key > Qt::Key_F12) return gameKeyOf(key);
    return static_cast<Key>(static_cast<int>(Key::F1) + key - Qt::Key_F1);
}

/// The shortcuts that still work while a classic program, which may fire with Ctrl or Alt, has the keyboard.
bool staysWithWindow(const QKeyEvent& event) {
    if (event.key() >= Qt::Key_F5 && event.key() <= Qt::Key_F8) return true;
    return event.modifiers().testFlag(Qt::ControlModifier) && event.key() < 128 &&
           QStringView(u"PRLMNO012345+-=").contains(QChar(event.key()));
}

} // namespace

GameCanvas::GameCanvas(Playback& playback) : m_playback(playback) {
    setObjectName("canvas");
    setAccessibleName(tr("Game"));
    // A click takes the focus in mousePressEvent, which has to know whether it had it before.
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_InputMethodEnabled); // for accents typed with dead keys
    setMinimumSize(160, 100);
    connect(&playback, &Playback::changed, this, &GameCanvas::refresh);
    connect(&m_keys, &HeldKeys::pressed, this,
            [this](Key key) { m_playback.input({.kind = Kind::Press, .key = key}); });
    connect(&m_keys, &HeldKeys::released, this,
            [this](Key key) { m_playback.input({.kind = Kind::Release, .key = key}); });
}

void GameCanvas::setTheme(const Theme& theme) {
    m_theme = theme;
    update();
}

void GameCanvas::setOverlays(Overlays overlays) {
    m_overlays = std::move(overlays);
    refresh();
    update();
}

void GameCanvas::setTrails(std::shared_ptr<const Frame> trails) {
    m_trails = std::move(trails);
    update();
}

void GameCanvas::setGridShown(bool isShown) {
    m_showsGrid = isShown;
    update();
}

void GameCanvas::setInspecting(bool isInspecting) {
    m_isInspecting = isInspecting;
    refresh();
    update();
}

void GameCanvas::setStale(bool isStale) {
    if (std::exchange(m_isStale, isStale) != isStale) update();
}

QSize GameCanvas::pictureSize() const {
    return m_picture ? cuaderno::pictureSize(*m_picture, m_overlays) : QSize(Frame().width, Frame().height);
}

void GameCanvas::refresh() {
    const Session& session = m_playback.session();
    if (std::exchange(m_picture, session.shown().picture) != session.shown().picture) update();
    if (std::exchange(m_announcedSize, pictureSize()) != pictureSize()) emit pictureSizeChanged();
    Qt::CursorShape shape = isInControl() ? Qt::BlankCursor : Qt::PointingHandCursor;
    if (m_isInspecting) shape = Qt::CrossCursor;
    if (cursor().shape() != shape) setCursor(shape);
}

bool GameCanvas::isInControl() const {
    return hasFocus() && m_playback.isPlaying() && !m_playback.isDemo() &&
           m_playback.session().shown().status == Status::Running;
}

QTransform GameCanvas::toWidget() const {
    const QSizeF picture = pictureSize();
    const qreal scale =
        std::min((width() - 2 * border) / picture.width(), (height() - 2 * border) / picture.height());
    const QSizeF spare = (QSizeF(size()) - picture * scale) / 2;
    return QTransform::fromTranslate(std::floor(spare.width()), std::floor(spare.height()))
        .scale(scale, scale);
}

bool GameCanvas::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !m_playback.isClassic() || !isInControl() ||
        staysWithWindow(*static_cast<QKeyEvent*>(event)))
        return QWidget::event(event);
    event->accept();
    return true;
}

void GameCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF area = toWidget().mapRect(QRectF({}, pictureSize()));
    if (m_picture)
        paintFrame(painter, *m_picture, m_overlays, area.topLeft(), toWidget().m11());
    else
        painter.fillRect(area, QColor::fromRgb(overlay::backing));
    if (m_trails) paintOverlays(painter, *m_trails, m_overlays, area.topLeft(), toWidget().m11());
    if (m_showsGrid && m_picture)
        paintGrid(painter, {m_picture->width, m_picture->height}, toWidget(), m_pointer);
    if (const Primitive* pointed = primitiveUnderPointer()) {
        const Rect& bounds = pointed->bounds;
        painter.setPen(overlayPen(overlay::curve, 1.5));
        painter.drawRect(toWidget().mapRect(QRectF(bounds.x, bounds.y, bounds.width, bounds.height)) & area);
    }
    if (m_isInspecting && m_pointer && !underMouse()) {
        painter.setPen(overlayPen(overlay::curve, 1.5));
        painter.drawEllipse(toWidget().map(QPointF(*m_pointer)), 4, 4);
    }
    if (!m_isStale && !hasFocus()) return;
    painter.setPen(QPen(m_theme.color(m_isStale ? "error" : "accent"), border,
                        m_isStale ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(area + QMarginsF(border, border, border, border) / 2);
}

void GameCanvas::inspectByKey(const QKeyEvent& event) {
    if (!m_picture) return;
    const int key = event.key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) return inspectPointed();
    const QPoint direction(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                           int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
    const int step = event.modifiers().testFlag(Qt::ShiftModifier) ? 1 : 4;
    const QPoint from = m_pointer.value_or(QPoint(m_picture->width, m_picture->height) / 2);
    movePointer(toWidget().map(QPointF(from + step * direction) + QPointF(0.5, 0.5)));
}

void GameCanvas::inspectPointed() {
    if (const Primitive* pointed = primitiveUnderPointer())
        emit inspected(m_picture->origins[pointed->origin].place);
}

void GameCanvas::keyPressEvent(QKeyEvent* event) {
    if (m_isInspecting) return inspectByKey(*event);
    // Old games fire with Ctrl.
    const bool isClassic = m_playback.isClassic();
    if (!isClassic && event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return event->ignore();
    const auto key = (isClassic ? classicKeyOf : gameKeyOf)(event->key());
    const bool isRepeat = m_keys.isRepeat(*event);
    if (!isInControl()) {
        if ((key == Key::Space || key == Key::Enter) && !isRepeat) m_playback.takeControls();
        return;
    }
    // A classic program's own keyboard repeats, in virtual time.
    const bool types = !(isClassic && key && isRepeat);
    if (const QString text = event->text(); types && !text.isEmpty() && text.front().isPrint())
        m_playback.input({.kind = Kind::Type, .text = text.toStdString()});
    if (key) m_keys.press(*event, *key);
}

void GameCanvas::keyReleaseEvent(QKeyEvent* event) {
    m_keys.release(*event);
}

void GameCanvas::inputMethodEvent(QInputMethodEvent* event) {
    if (!event->commitString().isEmpty())
        m_playback.input({.kind = Kind::Type, .text = event->commitString().toStdString()});
}

void GameCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton && m_playback.isClassic() && isInControl())
        m_playback.input({.kind = Kind::Press, .key = Key::RightMouse});
    if (event->button() != Qt::LeftButton) return;
    if (m_isInspecting) {
        movePointer(event->position());
        return inspectPointed();
    }
    const bool shoots = isInControl() && m_playback.isLive();
    if (!shoots) {
        setFocus(Qt::MouseFocusReason);
        m_playback.takeControls();
    }
    movePointer(event->position());
    if (shoots) m_playback.input({.kind = Kind::Press, .key = Key::Mouse});
}

void GameCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) m_playback.input({.kind = Kind::Release, .key = Key::Mouse});
    if (event->button() == Qt::RightButton && m_playback.isClassic())
        m_playback.input({.kind = Kind::Release, .key = Key::RightMouse});
}

void GameCanvas::mouseMoveEvent(QMouseEvent* event) {
    movePointer(event->position());
}

void GameCanvas::movePointer(QPointF position) {
    if (!m_picture) return;
    const QPointF point = toWidget().inverted().map(position);
    const QPoint pixel(std::clamp(qFloor(point.x()), 0, m_picture->width - 1),
                       std::clamp(qFloor(point.y()), 0, m_picture->height - 1));
    m_pointer = pixel;
    if (m_showsGrid || m_isInspecting) update();
    if (isInControl())
        m_playback.input(
            {.kind = Kind::Move, .x = static_cast<float>(pixel.x()), .y = static_cast<float>(pixel.y())});
}

const Primitive* GameCanvas::primitiveUnderPointer() const {
    return m_isInspecting && m_picture && m_pointer ? primitiveAt(*m_picture, *m_pointer) : nullptr;
}

void GameCanvas::leaveEvent(QEvent* /*event*/) {
    m_pointer.reset();
    update();
}

void GameCanvas::focusInEvent(QFocusEvent* event) {
    QWidget::focusInEvent(event);
    if (std::exchange(m_waitsForMenu, false) && event->reason() == Qt::PopupFocusReason) m_playback.play();
    refresh();
    emit focusChanged();
}

void GameCanvas::focusOutEvent(QFocusEvent* event) {
    QWidget::focusOutEvent(event);
    m_keys.forget();
    const bool holds = !m_playback.isDemo() && m_playback.isPlaying();
    // A menu takes the focus a second time when it is used with the keyboard.
    m_waitsForMenu = (holds || m_waitsForMenu) && event->reason() == Qt::PopupFocusReason;
    if (holds) m_playback.hold();
    emit focusChanged();
}

} // namespace cuaderno
