#include "files/file_watcher.h"

#include <QFileInfo>

namespace cuaderno {

using namespace std::chrono_literals;

FileWatcher::FileWatcher(QObject* parent) : QObject(parent) {
    m_settle.setSingleShot(true);
    const auto noticeChange = [this] {
        // An editor that saves in place empties the file first, so an empty one gets time to be filled.
        const bool midSave =
            std::ranges::any_of(m_files, [](const QString& file) { return QFileInfo(file).size() == 0; });
        const auto wait = midSave ? 200ms : 1ms;
        if (!m_settle.isActive() || m_settle.remainingTimeAsDuration() > wait) m_settle.start(wait);
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, noticeChange);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, noticeChange);
    connect(&m_settle, &QTimer::timeout, this, [this] {
        attach();
        emit changed();
    });
}

void FileWatcher::watch(const QStringList& files) {
    if (files == m_files) return;
    m_files = files;
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    attach();
}

void FileWatcher::attach() {
    for (const QString& file : std::as_const(m_files)) {
        // A rename leaves the watch on the old file; only the folder's watch sees the new one.
        for (const QString& path : {file, QFileInfo(file).absolutePath()}) {
            if (QFileInfo::exists(path)) m_watcher.addPath(path);
        }
    }
}

} // namespace cuaderno
