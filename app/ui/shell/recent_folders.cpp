#include "ui/shell/recent_folders.h"

#include <QSettings>

namespace cuaderno {

QStringList recentFolders(const char* list) {
    return QSettings().value(list).toStringList();
}

void rememberFolder(const char* list, const QString& folder) {
    constexpr qsizetype mostKept = 40;
    QStringList folders = QStringList{folder} + recentFolders(list);
    folders.removeDuplicates();
    QSettings().setValue(list, folders.mid(0, mostKept));
}

} // namespace cuaderno
