// Lists of folders that the settings remember, the latest first.
#pragma once

#include <QStringList>

namespace cuaderno {

QStringList recentFolders(const char* list);
void rememberFolder(const char* list, const QString& folder);

} // namespace cuaderno
