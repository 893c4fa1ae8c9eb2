#include "course/diff_rows.h"

#include "course/tokens.h"
#include "editing/line_diff.h"

namespace cuaderno {

QVariantList diffRows(const QString& earlier, const QString& later) {
    constexpr qsizetype mostRows = 2000;
    constexpr std::array kinds{"kept", "removed", "added", "gap"};
    constexpr std::array signs{" ", "−", "+", "⋮"};
    const QStringList earlierLines = highlightedLines(earlier);
    const QStringList laterLines = highlightedLines(later);
    QVariantList rows;
    for (const DiffLine& line : diffLines(earlier, later)) {
        if (rows.size() == mostRows) return rows << QVariantMap{{"kind", "gap"}, {"sign", signs.back()}};
        const auto kind = static_cast<std::size_t>(line.kind);
        rows += QVariantMap{
            {"kind", kinds.at(kind)},
            {"sign", signs.at(kind)},
            {"number", line.number > 0 ? QString::number(line.number) : QString()},
            {"code",
             (line.kind == DiffLine::Kind::Removed ? earlierLines : laterLines).value(line.number - 1)}};
    }
    return rows;
}

} // namespace cuaderno
