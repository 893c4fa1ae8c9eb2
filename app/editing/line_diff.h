// What changed between two versions of a file.
#pragma once

#include <QList>
#include <QString>

namespace cuaderno {

struct DiffLine {
    enum class Kind : std::uint8_t { Kept, Removed, Added, Gap };

    Kind kind = Kind::Kept;
    /// From 1: in the earlier version if it was removed, and otherwise in the later one.
    int number = 0;
    bool operator==(const DiffLine&) const = default;
};

/// The changed lines and a few around them. Empty if the versions are the same.
QList<DiffLine> diffLines(const QString& earlier, const QString& later);

} // namespace cuaderno
