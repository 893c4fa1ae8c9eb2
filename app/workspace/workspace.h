// The folder that holds the learner's work. docs/workspace.md describes its layout.
#pragma once

#include "files/file_problem.h"
#include "protocol/messages.h"

#include <QFileInfo>
#include <QMap>

namespace cuaderno {

/// By name in their program, the files that the learner has changed or added.
using ChangedFiles = QMap<QString, QByteArray>;

class Workspace {
public:
    /// In the XDG data folder.
    static QString defaultFolder();
    /// Refuses a folder that a later version of Cuaderno has written. Writes nothing.
    static Result<Workspace> open(const QString& folder);
    /// For a folder that was a workspace before, and must still be one.
    static Result<Workspace> reopen(const QString& folder);

    static bool existsIn(const QString& folder);

    const QString& folder() const { return m_folder; }
    /// Fails while a workspace that has existed is gone, as with a USB stick that has been pulled out.
    Result<void> checkPresent() const;
    /// The same for one of its files. For a file edited in place elsewhere, it is about that file's folder.
    Result<void> checkReachable(const QString& path) const;
    /// Marks the folder as a workspace, unless it is one or has been one.
    Result<void> create() const;
    /// The one way to write the learner's work. Making again a folder that has gone would leave the work on
    /// this disk, where the stick was.
    Result<void> write(const QString& path, const QByteArray& bytes) const;

    /// Empty until they have given it.
    QString learnerName() const;
    Result<void> setLearnerName(const QString& name) const;

    /// A program's id is a relative path that never changes.
    static QString idOfChapter(const QString& courseId, const QString& slug);
    static QString idOfExercise(const QString& courseId, const QString& slug);
    static QString idOfOwnGame(const QString& name);
    QString idOfFile(const QString& path) const;

    /// With its links followed, except those on the way to the workspace. Empty if there is no such file.
    QString resolve(const QString& path) const;

    QString folderOf(const QString& id) const;
    QString backupFolderOf(const QString& id) const;

    /// Gives the learner a copy of each file. One that they have not changed follows the course's updates;
    /// one that they have is left alone. Returns the names of those that have just missed an update.
    Result<QStringList> provide(const QString& id, const std::vector<File>& originals) const;
    /// Whether a program's file is still as it was provided.
    bool isUntouched(const QString& id, const QString& name) const;
    /// All that lie under a folder, but for links, hidden files and what a save that was cut short has left.
    QFileInfoList filesUnder(const QString& id) const;
    ChangedFiles changedFiles(const QString& id) const;

private:
    explicit Workspace(QString folder) : m_folder(std::move(folder)) {}

    bool holds(const QString& path) const { return path.startsWith(m_folder + '/'); }
    QString originalOf(const QString& id, const QString& name) const;

    QString m_folder;
    /// Shared by the copies, since any of them may be the one that creates it.
    std::shared_ptr<bool> m_hasExisted = std::make_shared<bool>(existsIn(m_folder));
};

/// On one line, composed, and within the limit.
QString tidyName(const QString& name);
/// The same for all ways of typing one person's name.
QString identityOf(const QString& name);
/// A name that any file system takes, since work travels on USB sticks.
Result<void> checkPortableName(const QString& name);

} // namespace cuaderno
