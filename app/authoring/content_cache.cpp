#include "authoring/content_cache.h"

#include "files/file_io.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>

namespace cuaderno {
namespace {

/// A new version of Cuaderno may make something else of the same program.
QByteArray stampOfThisBuild() {
    const QString folder = QCoreApplication::applicationDirPath();
    QByteArray stamp;
    for (const QString& part : {folder + "/cuaderno", folder + "/cuaderno-compiler",
                                folder + "/cuaderno-runner", sharedPath("web_runtime.o")})
        stamp += QByteArray::number(QFileInfo(part).lastModified().toMSecsSinceEpoch());
    return stamp;
}

} // namespace

QString cacheFileFor(const QString& kind, const Program& program, const QByteArray& settings) {
    static const QByteArray stamp = stampOfThisBuild();
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const auto add = [&](QByteArrayView part) {
        hash.addData(QByteArray::number(part.size()) + ':');
        hash.addData(part);
    };
    for (const auto* files : {&program.sources, &program.assets}) {
        for (const File& file : *files) {
            add(file.name);
            add(file.bytes);
        }
    }
    add(settings);
    add(stamp);
    return cacheFolder(kind) + '/' + hash.result().toHex();
}

} // namespace cuaderno
