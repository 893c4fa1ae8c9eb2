#include "editing/comments.h"

#include <QRegularExpression>

namespace cuaderno {

QString withCommentsToggled(const QString& lines) {
    static const QRegularExpression visible(R"(\S)");
    QStringList all = lines.split('\n');
    bool areComments = true;
    qsizetype column = lines.size();
    for (const QString& line : all) {
        if (!line.contains(visible)) continue;
        areComments = areComments && line.trimmed().startsWith("//");
        column = std::min(column, line.indexOf(visible));
    }
    for (QString& line : all) {
        const qsizetype start = line.indexOf(visible);
        if (start < 0) continue;
        if (areComments)
            line.remove(start, line.mid(start).startsWith("// ") ? 3 : 2);
        else
            line.insert(column, "// ");
    }
    return all.join('\n');
}

} // namespace cuaderno
