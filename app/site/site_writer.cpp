#include "site/site_writer.h"

#include "files/file_io.h"

#include <QCryptographicHash>
#include <QDir>

namespace cuaderno {
namespace {

/// A line for each file that an export wrote: its hash, a space and its path.
constexpr auto ledgerName = ".cuaderno-export";

QString ledgerLine(const QString& path, const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex() + ' ' + path;
}

} // namespace

Result<void> writeSite(const SiteFiles& files, const QString& folder) {
    const QDir root(folder);
    const QStringList earlier =
        readText(root.filePath(ledgerName)).value_or(QString()).split('\n', Qt::SkipEmptyParts);
    const QSet<QString> ours(earlier.begin(), earlier.end());
    const auto isAsWeLeftIt = [&](const QString& path) {
        const auto bytes = readBytes(root.filePath(path));
        return bytes && ours.contains(ledgerLine(path, *bytes)) && isInside(root.filePath(path), folder);
    };

    QStringList current;
    QStringList changed;
    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        current += ledgerLine(path, bytes);
        if (readBytes(root.filePath(path)) == bytes) continue;
        if (root.exists(path) && !isAsWeLeftIt(path))
            return failure(root.filePath(path),
                           QObject::tr("exporting would overwrite this file, which Cuaderno did "
                                       "not write; move it or choose another folder"));
        changed += path;
    }

    // Both versions are listed meanwhile, so that an export that is cut short can be run again.
    if (auto saved = writeAtomically(root.filePath(ledgerName), (earlier + current).join('\n').toUtf8());
        !saved)
        return saved;
    for (const QString& path : changed) {
        if (auto saved = writeAtomically(root.filePath(path), files[path]); !saved) return saved;
    }
    for (const QString& line : earlier) {
        const QString path = line.section(' ', 1);
        if (!files.contains(path) && isAsWeLeftIt(path)) QFile::remove(root.filePath(path));
    }
    return writeAtomically(root.filePath(ledgerName), current.join('\n').toUtf8());
}

} // namespace cuaderno
