// The folder that holds the learner's work. docs/workspace.md describes its layout.
#pragma once

#include "files/file_problem.h"
#include "protocol/messages.h"

namespace cuaderno {

class Workspace {
public:
    /// In the XDG data folder.
    static QString defaultFolder();
    /// Refuses a folder that a later version of Cuaderno has written. Writes nothing.
    static Result<Workspace> open(const QString& folder);

    const QString& folder() const { return m_folder; }

    /// A program's id is a relative path that never changes.
    static QString idOfChapter(const QString& courseId, const QString& slug);
    static QString idOfFile(const QString& path);

    QString folderOf(const QString& id) const;
    QString backupFolderOf(const QString& id) const;

    /// Gives the learner a copy of each file. One that they have not changed follows the course's updates;
    /// one that they have is left alone.
    Result<void> provide(const QString& id, const std::vector<File>& originals) const;

private:
    explicit Workspace(QString folder) : m_folder(std::move(folder)) {}

    QString m_folder;
};

} // namespace cuaderno
