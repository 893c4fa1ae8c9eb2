#include "editing/color_literal.h"

#include "embedded/juego.h.h"

#include <QRegularExpression>

namespace cuaderno {

constexpr Argb opaque = 0xFF000000;

QList<ColorLiteral> colorsIn(const QString& line) {
    static const QRegularExpression pattern(R"(\bColor::\w+|\brgb\(\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*\))");
    QList<ColorLiteral> colors;
    for (const auto& match : pattern.globalMatch(line)) {
        const auto light = [&](int group) { return std::min(match.captured(group).toUInt(), 255U); };
        const auto named = std::ranges::find(namedColors(), match.captured(), &ColorLiteral::text);
        if (named != namedColors().end())
            colors += {match.capturedStart(), match.captured(), named->color};
        else if (match.lastCapturedIndex() > 0)
            colors += {match.capturedStart(), match.captured(),
                       opaque | light(1) << 16U | light(2) << 8U | light(3)};
    }
    return colors;
}

const QList<ColorLiteral>& namedColors() {
    static const QList<ColorLiteral> colors = [] {
        QList<ColorLiteral> found;
        const QString header = QString::fromUtf8(QByteArrayView(embedded::juego_h));
        for (const auto& match : QRegularExpression(R"((\w+) = 0x([0-9A-F]{6}),)").globalMatch(header))
            found += {0, "Color::" + match.captured(1), opaque | match.captured(2).toUInt(nullptr, 16)};
        return found;
    }();
    return colors;
}

QString codeFor(Argb color) {
    const auto named = std::ranges::find(namedColors(), color | opaque, &ColorLiteral::color);
    if (named != namedColors().end()) return named->text;
    return QString("rgb(%1, %2, %3)").arg(color >> 16U & 255U).arg(color >> 8U & 255U).arg(color & 255U);
}

} // namespace cuaderno
