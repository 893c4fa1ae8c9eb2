#include "files/file_kind.h"

#include <QFileInfo>

namespace cuaderno {

FileKind kindOfFile(const QString& name) {
    static const QStringList sources{"h", "hpp", "hh", "inc", "cpp", "cc", "c"};
    static const QStringList assets{"txt", "csv", "json", "dat", "map", "bin", "png", "bmp", "pcx",
                                    "wav", "tga", "lbm",  "voc", "mid", "fli", "flc", "ini", "cfg"};
    const QString suffix = QFileInfo(name).suffix().toLower();
    if (sources.contains(suffix)) return FileKind::Source;
    return assets.contains(suffix) ? FileKind::Asset : FileKind::Other;
}

} // namespace cuaderno
