#include "workbook/trace_csv.h"

#include "files/csv.h"
#include "session/value_tree.h"

#include <QRegularExpression>

namespace cuaderno {

QByteArray traceAsCsv(const std::vector<ValuePath>& pinned, const std::deque<TraceRow>& rows,
                      const QLocale& locale) {
    static const QRegularExpression number(R"(\A-?\d+(\.\d+)?(e[+-]\d+)?\z)");
    Csv csv(locale);
    csv.text(QObject::tr("frame"));
    for (const ValuePath& path : pinned) csv.text(nameOf(path));
    csv.endRow();
    for (const TraceRow& row : rows) {
        csv.value(QString::number(row.frame));
        for (const std::string& bytes : row.texts) {
            if (const auto cell = QString::fromStdString(bytes); cell.contains(number))
                csv.value(cell);
            else
                csv.text(cell);
        }
        csv.endRow();
    }
    return csv.bytes();
}

} // namespace cuaderno
