#include "site/api_reference.h"

#include "files/file_io.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>

namespace cuaderno {

Result<SiteFiles> buildApiReference() {
    const QTemporaryDir work;
    if (!work.isValid())
        return failure(QDir::tempPath(), QObject::tr("it cannot be written (%1)").arg(work.errorString()));
    for (const QFileInfo& input : QDir(":/site/reference").entryInfoList()) {
        const auto copied =
            writeAtomically(work.filePath(input.fileName()), readBytes(input.filePath()).value());
        if (!copied) return tl::unexpected(copied.error());
    }

    QProcess doxygen;
    doxygen.setWorkingDirectory(work.path());
    doxygen.start("doxygen", {"Doxyfile"});
    if (!doxygen.waitForStarted())
        return failure("doxygen", QObject::tr("it is not installed; ./start installs it"));
    if (!doxygen.waitForFinished(-1) || doxygen.exitStatus() != QProcess::NormalExit ||
        doxygen.exitCode() != 0)
        return failure("doxygen", QString::fromUtf8(doxygen.readAllStandardError()));

    SiteFiles files;
    const QDir output(work.filePath("html"));
    for (QDirIterator file(output.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const auto bytes = readBytes(file.next());
        if (!bytes) return tl::unexpected(bytes.error());
        files[output.relativeFilePath(file.filePath())] = *bytes;
    }
    return files;
}

} // namespace cuaderno
