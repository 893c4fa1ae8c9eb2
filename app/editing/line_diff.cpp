#include "editing/line_diff.h"

#include <QRegularExpression>
#include <QStringList>

#include <dtl/dtl.hpp>

namespace cuaderno {
namespace {

using Kind = DiffLine::Kind;

std::vector<std::size_t> lineHashes(const QString& text) {
    std::vector<std::size_t> hashes;
    // A formatter moves a line's comment when its neighbours change.
    static const QRegularExpression gapBeforeComment(R"((?<=[;{,]) +//)");
    for (const QString& line : QString(text).replace(gapBeforeComment, " //").split('\n'))
        hashes.push_back(std::hash<std::u16string>()(line.toStdU16String()));
    return hashes;
}

} // namespace

QList<DiffLine> diffLines(const QString& earlier, const QString& later) {
    constexpr qsizetype context = 2;
    dtl::Diff<std::size_t> diff(lineHashes(earlier), lineHashes(later));
    diff.compose();
    QList<DiffLine> all;
    int before = 0;
    int after = 0;
    for (const auto& [hash, step] : diff.getSes().getSequence()) {
        before += step.type == dtl::SES_ADD ? 0 : 1;
        after += step.type == dtl::SES_DELETE ? 0 : 1;
        if (step.type == dtl::SES_DELETE)
            all += {Kind::Removed, before};
        else
            all += {step.type == dtl::SES_ADD ? Kind::Added : Kind::Kept, after};
    }

    // Within each change, what goes comes before what takes its place.
    for (auto start = all.begin(); start != all.end();) {
        const auto end = std::ranges::find(start, all.end(), Kind::Kept, &DiffLine::kind);
        std::ranges::stable_sort(start, end, {}, &DiffLine::kind);
        start = end == all.end() ? end : end + 1;
    }

    QList<DiffLine> shown;
    qsizetype lastShown = -1;
    for (qsizetype index = 0; index < all.size(); ++index) {
        const auto near = all.mid(index - context, 2 * context + 1);
        if (std::ranges::count(near, Kind::Kept, &DiffLine::kind) == near.size()) continue;
        if (!shown.isEmpty() && lastShown != index - 1) shown += {Kind::Gap, 0};
        shown += all[lastShown = index];
    }
    return shown;
}

} // namespace cuaderno
