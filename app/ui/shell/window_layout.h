// Remembers the window's size and place, and how its panes share it.
#pragma once

#include <QSplitter>

namespace cuaderno {

/// Each splitter comes with the proportions that it has the first time, such as "500 150".
void restoreLayout(QWidget& window, const QList<std::pair<QSplitter*, QString>>& splitters);
void saveLayout(const QWidget& window, const QList<const QSplitter*>& splitters);

} // namespace cuaderno
