// A table that Excel or LibreOffice opens correctly in a given locale.
#pragma once

#include <QLocale>

namespace cuaderno {

class Csv {
public:
    explicit Csv(const QLocale& locale);

    /// It never becomes a formula, a number or a date.
    Csv& text(QString cell);
    /// Written with a decimal point, or a date as ISO writes it.
    Csv& value(QString cell);
    void endRow();

    QByteArray bytes() const { return m_rows.toUtf8(); }

private:
    QString m_decimalPoint;
    QStringList m_row;
    /// Without the byte order mark, Excel does not take it as UTF-8.
    QString m_rows{QChar::ByteOrderMark};
};

} // namespace cuaderno
