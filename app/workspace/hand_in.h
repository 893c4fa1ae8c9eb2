// One file with a learner's name, code and progress: for the teacher, or for another computer.
// docs/workspace.md describes its format.
#pragma once

#include "workspace/progress.h"
#include "workspace/workspace.h"

#include <QDateTime>

namespace cuaderno {

struct HandIn {
    static constexpr auto suffix = ".entrega";

    struct Entry {
        /// In the workspace.
        QString path;
        QByteArray bytes;
        QDateTime changed;
    };

    QString name;
    QString courseId;
    QDateTime made;
    Standings standings{};
    QList<Entry> files{};

    ChangedFiles filesOf(const QString& programId) const;
    /// The folder of the program that a file belongs to, or nothing if a hand-in may not have such a file.
    QString programIdOf(const QString& path) const;
};

/// `path` is only for the message.
Result<void> checkFileCount(qsizetype files, const QString& path);

/// What the learner has changed in the course's programs, and all of their own games.
Result<HandIn> collectHandIn(const Workspace& workspace, const QString& courseId, const Standings& standings);

/// In place of any file with its path. One that is no part of the learner's work is left out.
void putInHandIn(HandIn& handIn, const HandIn::Entry& file);

/// `path` is only for messages. Whatever comes back names no file outside a workspace.
Result<QByteArray> encodeHandIn(const HandIn& handIn, const QString& path);
Result<HandIn> parseHandInOf(const QString& courseId, const QByteArray& bytes, const QString& path);
Result<HandIn> loadHandInOf(const QString& courseId, const QString& path);

/// Its progress, tied to its own code where it does not say which code passed.
Standings standingsOf(const HandIn& handIn);

struct Imported {
    /// The id of each file's program.
    QStringList brought;
    /// The same, for the files whose version here was newer.
    QStringList kept;
};

/// The newer version of each file wins, and the other goes to its history.
Result<Imported> importFiles(const HandIn& handIn, const Workspace& workspace);

} // namespace cuaderno
