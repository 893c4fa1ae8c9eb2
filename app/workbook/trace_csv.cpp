#include "workbook/trace_csv.h"

#include "session/value_tree.h"

#include <QRegularExpression>

namespace cuaderno {
namespace {

QString cellOf(QString text, const QLocale& locale) {
    static const QRegularExpression number(R"(\A-?\d+(\.\d+)?(e[+-]\d+)?\z)");
    static const QRegularExpression formula(R"(\A\s*[=+\-@\t\r])");
    if (text.contains(number)) return text.replace('.', locale.decimalPoint());
    if (text.contains(formula)) text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

QByteArray traceAsCsv(const std::vector<ValuePath>& pinned, const std::deque<TraceRow>& rows,
                      const QLocale& locale) {
    const QChar separator = locale.decimalPoint() == "," ? ';' : ',';
    // Without the byte order mark, Excel does not take it as UTF-8.
    QString csv = QChar(QChar::ByteOrderMark) + cellOf(QObject::tr("frame"), locale);
    for (const ValuePath& path : pinned) csv += separator + cellOf(nameOf(path), locale);
    for (const TraceRow& row : rows) {
        csv += "\r\n" + QString::number(row.frame);
        for (const std::string& text : row.texts)
            csv += separator + cellOf(QString::fromStdString(text), locale);
    }
    return (csv + "\r\n").toUtf8();
}

} // namespace cuaderno
