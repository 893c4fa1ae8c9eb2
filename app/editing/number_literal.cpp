#include "editing/number_literal.h"

#include <QHash>
#include <QRegularExpression>

namespace cuaderno {
namespace {

const QRegularExpression& literalPattern() {
    static const QRegularExpression pattern(
        R"((?<![\w.])(?|(?<prefix>0[xX])(?<digits>[\da-fA-F']+)|(?<prefix>0[bB])(?<digits>[01']+)|(?<prefix>0)(?<digits>[0-7']+)(?![.\deE]))"
        R"(|(?=\.?\d)(?<prefix>)(?<digits>[\d']*)(?<point>\.(?<decimals>\d*))?)(?<suffix>(?:[eE][+-]?\d+)?[uUlLfF]*)(?!\w))",
        QRegularExpression::UseUnicodePropertiesOption);
    return pattern;
}

} // namespace

QString NumberLiteral::nudged(qint64 steps) const {
    const auto parts = literalPattern().match(text);
    const QString prefix = parts.captured("prefix").toLower();
    const QString decimals = parts.captured("decimals");
    const QString digits = parts.captured("digits").remove('\'') + decimals;
    const int base = QHash<QString, int>{{"0x", 16}, {"0b", 2}, {"0", 8}}.value(prefix, 10);
    bool fits = false;
    qint64 value = digits.toLongLong(&fits, base) * (text.startsWith('-') ? -1 : 1);
    if (steps == 0 || !fits || qAddOverflow(value, steps, &value)) return text;
    if (base != 10 || parts.captured("suffix").contains('u', Qt::CaseInsensitive))
        value = std::max<qint64>(value, 0);

    QString written = QString::number(qAbs(value), base)
                          .toUpper()
                          .rightJustified(base == 10 ? decimals.size() + 1 : digits.size(), '0');
    if (!parts.captured("point").isEmpty()) written.insert(written.size() - decimals.size(), '.');
    const char* minus = followsMinus ? " -" : "-";
    return (value < 0 ? minus : "") + parts.captured("prefix") + written + parts.captured("suffix");
}

std::optional<NumberLiteral> numberAt(const QString& line, qsizetype index) {
    // A minus is the number's own unless it has something to subtract from.
    static const QRegularExpression ownSign(R"((?:^|[(\[{=,;?:<>+*/%&|!]|\s-|\breturn|\bcase)\s*-$)");
    for (const auto& match : literalPattern().globalMatch(line)) {
        const qsizetype start =
            match.capturedStart() - (line.left(match.capturedStart()).contains(ownSign) ? 1 : 0);
        if (start <= index && index < match.capturedEnd())
            return NumberLiteral{start, line.mid(start, match.capturedEnd() - start),
                                 line.left(start).endsWith('-')};
    }
    return std::nullopt;
}

} // namespace cuaderno
