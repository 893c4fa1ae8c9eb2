// The table of pinned values, for a spreadsheet.
#pragma once

#include "protocol/observation.h"

#include <QLocale>

#include <deque>

namespace cuaderno {

/// Separators follow the locale, as a spreadsheet expects. No text can turn into a formula.
QByteArray traceAsCsv(const std::vector<ValuePath>& pinned, const std::deque<TraceRow>& rows,
                      const QLocale& locale);

} // namespace cuaderno
