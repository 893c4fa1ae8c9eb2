// Reading and writing whole files.
#pragma once

#include "files/file_problem.h"
#include "protocol/limits.h"

namespace cuaderno {

/// Refuses, without reading it, anything that is not a regular file of at most `limit` bytes.
Result<QByteArray> readBytes(const QString& path, std::size_t limit = limits::programBytes);

tl::unexpected<FileProblem> tooLarge(const QString& path, std::size_t limit);
tl::unexpected<FileProblem> cannotWrite(const QString& path, const QString& reason);

/// UTF-8, with its byte order mark dropped and its line ends as "\n".
Result<QString> readText(const QString& path, std::size_t limit = limits::programBytes);

/// As readText, for bytes that were read from `path`.
Result<QString> decodeText(const QByteArray& bytes, const QString& path);

/// Makes the folders that it needs. Whatever happens, the file has either its old or its new contents.
Result<void> writeAtomically(const QString& path, const QByteArray& bytes);

/// One of our folders for what can always be made again.
QString cacheFolder(const QString& name);

/// Whether `path` is `folder` or lies under it, once links are followed. Neither has to exist.
bool isInside(const QString& path, const QString& folder);

} // namespace cuaderno
