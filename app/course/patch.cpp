#include "course/patch.h"

#include <QObject>

namespace cuaderno {
namespace {

struct Hunk {
    int line = 0;
    QStringList before{};
    QStringList after{};
};

Result<QList<Hunk>> hunksOf(QString patch, const QString& path) {
    while (!patch.isEmpty() && patch.back().isSpace()) patch.chop(1);
    QList<Hunk> hunks;
    int number = 0;
    for (const QString& line : patch.split('\n')) {
        ++number;
        const QChar sign = line.isEmpty() ? ' ' : line.front(); // editors strip a blank line's space
        if (line.startsWith("@@")) hunks += Hunk{number};
        if (line.startsWith("@@") || hunks.isEmpty() || sign == '\\') continue;
        if (!QStringView(u" -+").contains(sign))
            return failure(path, QObject::tr("each line must start with “+”, “-”, a space or “@@”"), number);
        if (sign != '+') hunks.back().before += line.mid(1);
        if (sign != '-') hunks.back().after += line.mid(1);
    }
    if (hunks.isEmpty()) return failure(path, QObject::tr("each change must start with a line “@@”"), 1);
    return hunks;
}

bool isSameLine(const QString& one, const QString& other) {
    return QStringView(one.normalized(QString::NormalizationForm_C)).trimmed() ==
           QStringView(other.normalized(QString::NormalizationForm_C)).trimmed();
}

} // namespace

Result<QString> applyPatch(const QString& text, const QString& patch, const QString& path) {
    const auto hunks = hunksOf(patch, path);
    if (!hunks) return tl::unexpected(hunks.error());
    QStringList lines = text.split('\n');
    for (const Hunk& hunk : *hunks) {
        const auto findFrom = [&](QStringList::const_iterator start) {
            return std::search(start, lines.cend(), hunk.before.begin(), hunk.before.end(), isSameLine);
        };
        const auto found = findFrom(lines.cbegin());
        if (found == lines.cend())
            return failure(path,
                           QObject::tr("the program does not have these lines; copy them from it again"),
                           hunk.line);
        if (findFrom(found + 1) != lines.cend())
            return failure(path, QObject::tr("this change fits in several places; add a neighbouring line"),
                           hunk.line);
        const qsizetype start = found - lines.cbegin();
        lines = lines.first(start) + hunk.after + lines.sliced(start + hunk.before.size());
    }
    return lines.join('\n');
}

} // namespace cuaderno
