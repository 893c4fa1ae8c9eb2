#include "authoring/content_cache.h"

#include "files/file_io.h"
#include "files/installation.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QStandardPaths>

namespace cuaderno {
namespace {

/// A new version of Cuaderno, or of the system's tools and libraries, may make something else of the same
/// program.
QByteArray stampOfThisBuild() {
    const QStringList parts = ownParts() + QString(CUADERNO_SYSTEM_PARTS).split(':') +
                              QStringList(QStandardPaths::findExecutable("wasm-opt"));
    QByteArray stamp;
    for (const QString& part : parts)
        stamp += QByteArray::number(QFileInfo(part).lastModified().toMSecsSinceEpoch()) + ' ';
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

void keepInCache(const QString& file, const QByteArray& bytes) {
    std::ignore = writeAtomically(file, bytes);
    QDir folder = QFileInfo(file).dir();
    if (folder.entryList(QDir::Files, QDir::Unsorted).size() <= mostCachedFiles) return;
    for (const QString& old : folder.entryList(QDir::Files, QDir::Time).mid(mostCachedFiles / 2))
        folder.remove(old);
}

} // namespace cuaderno
