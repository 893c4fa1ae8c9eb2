#include "session/private_folder.h"

#include "protocol/limits.h"
#include "sandbox/process.h"

#include <QCoreApplication>
#include <QDirIterator>

#include <csignal>

namespace cuaderno {

// The name holds the owner's process id.
constexpr auto prefix = "cuaderno-run-";

PrivateFolder::PrivateFolder()
    : m_folder(
          QDir::temp().filePath(prefix + QString::number(QCoreApplication::applicationPid()) + "-XXXXXX")) {}

bool PrivateFolder::fill(const std::vector<File>& assets) const {
    return m_folder.isValid() && std::ranges::all_of(assets, [this](const File& asset) {
               QFile file(m_folder.filePath(QString::fromStdString(asset.name)));
               const auto size = static_cast<qint64>(asset.bytes.size());
               return QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly) &&
                      file.write(asset.bytes.data(), size) == size && file.flush();
           });
}

bool PrivateFolder::isOverLimit(qint64 game) const {
    std::size_t entries = 0;
    std::size_t bytes = sandbox::deletedBytesHeldBy(static_cast<pid_t>(game));
    QDirIterator entry(path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                       QDirIterator::Subdirectories);
    while (entry.hasNext() && ++entries <= limits::privateFolderEntries)
        bytes += static_cast<std::size_t>(entry.nextFileInfo().size());
    return entries > limits::privateFolderEntries || bytes > limits::privateFolderBytes;
}

Diagnostic PrivateFolder::unwritable() {
    return {Severity::Error,
            "no-private-folder",
            "cannot write to the temporary folder",
            {QDir::tempPath().toStdString()}};
}

void PrivateFolder::sweep() {
    for (const QFileInfo& folder :
         QDir::temp().entryInfoList({prefix + QString('*')}, QDir::Dirs | QDir::NoSymLinks)) {
        const int owner = folder.fileName().section('-', 2, 2).toInt();
        const bool ownerIsGone = owner > 0 && kill(owner, 0) != 0 && errno == ESRCH;
        if (ownerIsGone && folder.ownerId() == getuid()) QDir(folder.filePath()).removeRecursively();
    }
}

} // namespace cuaderno
