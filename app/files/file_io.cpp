#include "files/file_io.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <QStringDecoder>

#include <filesystem>

namespace cuaderno {
namespace {

/// Qt leaves these to the C library, which says them in the language of the system.
[[maybe_unused]] constexpr std::array systemReasons{QT_TRANSLATE_NOOP("System", "Read-only file system"),
                                                    QT_TRANSLATE_NOOP("System", "Disk quota exceeded"),
                                                    QT_TRANSLATE_NOOP("System", "Input/output error"),
                                                    QT_TRANSLATE_NOOP("System", "Stale file handle"),
                                                    QT_TRANSLATE_NOOP("System", "Operation not permitted"),
                                                    QT_TRANSLATE_NOOP("System", "Invalid argument"),
                                                    QT_TRANSLATE_NOOP("System", "File name too long"),
                                                    QT_TRANSLATE_NOOP("System", "File too large"),
                                                    QT_TRANSLATE_NOOP("System", "Is a directory"),
                                                    QT_TRANSLATE_NOOP("System", "Not a directory")};

QString translated(const QString& systemReason) {
    return QCoreApplication::translate("System", systemReason.toUtf8());
}

} // namespace

Result<QByteArray> readBytes(const QString& path, std::size_t limit) {
    const QFileInfo info(path);
    if (!info.exists()) return failure(path, QObject::tr("there is no such file"));
    if (!info.isFile()) return failure(path, QObject::tr("it is not a regular file"));
    if (static_cast<std::size_t>(info.size()) > limit) return tooLarge(path, limit);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(path, QObject::tr("it cannot be read (%1)").arg(translated(file.errorString())));
    return file.readAll();
}

tl::unexpected<FileProblem> tooLarge(const QString& path, std::size_t limit) {
    return failure(path, QObject::tr("it is larger than the limit of %1 MB").arg(limit / limits::mebibyte));
}

tl::unexpected<FileProblem> cannotWrite(const QString& path, const QString& reason) {
    return failure(path, QObject::tr("it cannot be written (%1)").arg(translated(reason)));
}

Result<QString> readText(const QString& path, std::size_t limit) {
    return readBytes(path, limit).and_then([&](const QByteArray& bytes) { return decodeText(bytes, path); });
}

Result<QString> decodeText(const QByteArray& bytes, const QString& path) {
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null)) {
        const auto line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
        return failure(path, QObject::tr("it is not UTF-8 text; save it with that encoding"),
                       static_cast<int>(line));
    }
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

Result<void> writeAtomically(const QString& path, const QByteArray& bytes) {
    if (const QString folder = QFileInfo(path).absolutePath(); !QDir().mkpath(folder))
        return failure(path, QObject::tr("its folder cannot be created"));
    QSaveFile file(path);
    // On a full disk, Qt 6.4's commit() overlooks a failed flush and puts the empty file in place.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        return cannotWrite(path, file.errorString());
    return {};
}

QString cacheFolder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/cuaderno/" + name;
}

bool isInside(const QString& path, const QString& folder) {
    std::error_code ignored;
    const auto real = [&](const QString& name) {
        return weakly_canonical(QFileInfo(name).filesystemAbsoluteFilePath(), ignored);
    };
    const auto relative = real(path).lexically_relative(real(folder));
    return !relative.empty() && *relative.begin() != "..";
}

} // namespace cuaderno
