#include "render/frame_painter.h"

#include <QBuffer>
#include <QPainter>

namespace cuaderno {
namespace {

QRectF rectOf(const Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

QPolygonF polygonOf(const std::vector<Point>& points) {
    QPolygonF polygon;
    for (const Point point : points) polygon << QPointF(point.x, point.y);
    return polygon;
}

void drawGeometry(QPainter& painter, const Primitive& primitive, const QRectF& bounds,
                  const QPolygonF& path) {
    if (primitive.shape == Shape::Rectangle)
        painter.drawRect(bounds);
    else if (primitive.shape == Shape::Ellipse)
        painter.drawEllipse(bounds);
    else if (primitive.stroke == Stroke::Fill)
        painter.drawPolygon(path);
    else
        painter.drawPolyline(path);
}

QPolygonF pathOf(const Primitive& primitive, const Frame& frame) {
    return primitive.shape == Shape::Path ? polygonOf(frame.paths[primitive.content]) : QPolygonF();
}

std::vector<QImage> imagesOf(const Frame& frame) {
    std::vector<QImage> images;
    images.reserve(frame.images.size());
    for (const Image& image : frame.images)
        images.emplace_back(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                            QImage::Format_ARGB32_Premultiplied);
    return images;
}

void paintInGame(QPainter& painter, const Primitive& primitive, const Frame& frame,
                 const std::vector<QImage>& images) {
    if (primitive.layer != Layer::Game || primitive.shape == Shape::Label) return;
    const QRect bounds = rectOf(primitive.bounds).toRect();
    const QColor color = QColor::fromRgba(primitive.color);
    if (primitive.shape == Shape::Image) {
        painter.drawImage(bounds, images[primitive.content]);
    } else if (primitive.shape == Shape::Rectangle && primitive.stroke == Stroke::Fill) {
        painter.fillRect(bounds, color);
    } else {
        painter.setPen(QPen(color, 0));
        painter.setBrush(primitive.stroke == Stroke::Fill ? QBrush(color) : QBrush());
        // Qt puts an outline one pixel past the right and bottom sides.
        const int inset = bounds.isEmpty() ? 0 : -1;
        drawGeometry(painter, primitive, bounds.adjusted(0, 0, inset, inset), pathOf(primitive, frame));
    }
}

QImage paintGame(const Frame& frame) {
    const std::vector<QImage> images = imagesOf(frame);
    QImage screen(frame.width, frame.height, QImage::Format_RGB32);
    screen.fill(Qt::black);
    QPainter painter(&screen);
    for (const Primitive& primitive : frame.primitives) paintInGame(painter, primitive, frame, images);
    return screen;
}

/// Enlarges by a whole factor and smooths only the remainder, so pixels stay sharp and equally wide.
void drawEnlarged(QPainter& painter, const QImage& screen, const QRectF& target) {
    const qreal scale = target.width() * painter.device()->devicePixelRatio() / screen.width();
    const int factor = std::max(1, qCeil(scale - 0.01));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, std::abs(scale - factor) > 0.01);
    painter.drawImage(target, screen.scaled(screen.size() * factor));
}

void drawLabel(QPainter& painter, const QRectF& bounds, const QString& text, const QColor& color) {
    constexpr int largestFont = 200;
    QFont font("DejaVu Sans Mono");
    font.setPixelSize(std::clamp(qFloor(bounds.height() * overlay::labelFontSize + 0.25), 1, largestFont));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(bounds, Qt::AlignVCenter | Qt::TextDontClip | Qt::TextSingleLine, text);
}

void paintOverlay(QPainter& painter, const Primitive& primitive, const Frame& frame,
                  const QTransform& toTarget, qreal lineWidth) {
    const QRectF bounds = toTarget.mapRect(rectOf(primitive.bounds));
    const QColor color = QColor::fromRgba(primitive.color);
    if (primitive.shape == Shape::Label) {
        constexpr int longestLabel = 200;
        drawLabel(painter, bounds,
                  QString::fromStdString(frame.labels[primitive.content].substr(0, longestLabel)), color);
        return;
    }
    const QPolygonF path = toTarget.map(pathOf(primitive, frame));
    if (primitive.stroke == Stroke::Fill) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
    } else {
        const QPen pen = overlayPen({primitive.color, primitive.stroke}, lineWidth);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QColor::fromRgba(overlay::backing & 0x80FFFFFFU), pen.widthF() + lineWidth));
        drawGeometry(painter, primitive, bounds, path);
        painter.setPen(pen);
    }
    drawGeometry(painter, primitive, bounds, path);
}

} // namespace

QSize pictureSize(const Frame& frame, const Overlays& overlays) {
    return {frame.width, frame.height + (overlays.contains(Layer::Timers) ? frame.footer : 0)};
}

void paintFrame(QPainter& painter, const Frame& frame, const Overlays& overlays, QPointF corner,
                qreal scale) {
    painter.save();
    drawEnlarged(painter, paintGame(frame), {corner, QSizeF(frame.width, frame.height) * scale});
    painter.restore();
    paintOverlays(painter, frame, overlays, corner, scale);
}

void paintOverlays(QPainter& painter, const Frame& frame, const Overlays& overlays, QPointF corner,
                   qreal scale) {
    const QRectF screen(corner, QSizeF(frame.width, frame.height) * scale);
    painter.save();

    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform toTarget = QTransform::fromTranslate(corner.x(), corner.y()).scale(scale, scale);
    const qreal lineWidth = std::max(1.0, screen.width() / 420);
    for (const Layer layer : overlayLayers) {
        if (!overlays.contains(layer)) continue;
        painter.save();
        const QRectF area =
            layer == Layer::Timers ? QRectF(corner, QSizeF(pictureSize(frame, overlays)) * scale) : screen;
        painter.setClipRect(area.toAlignedRect(), Qt::IntersectClip);
        for (const Primitive& primitive : frame.primitives) {
            if (primitive.layer == layer) paintOverlay(painter, primitive, frame, toTarget, lineWidth);
        }
        painter.restore();
    }
    painter.restore();
}

const Primitive* primitiveAt(const Frame& frame, QPoint pixel) {
    // A pixel to either side counts too, or a thin line or a letter could hardly be hit.
    QImage around(3, 3, QImage::Format_ARGB32_Premultiplied);
    around.fill(Qt::transparent);
    const QImage untouched = around.copy();
    const std::vector<QImage> images = imagesOf(frame);
    QPainter painter(&around);
    painter.translate(QPoint(1, 1) - pixel);
    for (auto primitive = frame.primitives.crbegin(); primitive != frame.primitives.crend(); ++primitive) {
        paintInGame(painter, *primitive, frame, images);
        if (around != untouched) return &*primitive;
    }
    return nullptr;
}

QImage snapshot(const Frame& frame, const Overlays& overlays) {
    constexpr double side = 960;
    const int scale = std::max(1, qRound(side / std::max(frame.width, frame.height)));
    QImage image(pictureSize(frame, overlays) * scale, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    paintFrame(painter, frame, overlays, {}, scale);
    return image;
}

QByteArray snapshotAsPng(const Frame& frame, const Overlays& overlays) {
    QBuffer png;
    snapshot(frame, overlays).save(&png, "PNG");
    return png.data();
}

QPen overlayPen(overlay::Style style, qreal width) {
    QPen pen(QColor::fromRgba(style.color), style.stroke == Stroke::Thick ? 2 * width : width, Qt::SolidLine,
             Qt::FlatCap, Qt::MiterJoin);
    if (style.stroke == Stroke::Dashed) pen.setDashPattern({4, 2});
    if (style.stroke == Stroke::Dotted) pen.setDashPattern({1, 1.5});
    return pen;
}

} // namespace cuaderno
