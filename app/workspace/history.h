// The earlier versions of a file: plain copies, named by date and time, that are never deleted.
#pragma once

#include "files/file_problem.h"

#include <QDateTime>

namespace cuaderno {

struct Backup {
    QString path;
    QDateTime made;
};

class History {
public:
    /// Of the file called `fileName`, kept in `folder`.
    History(QString folder, QString fileName)
        : m_folder(std::move(folder)), m_fileName(std::move(fileName)) {}

    /// Newest first.
    QList<Backup> backups() const;
    /// Does nothing if the newest backup is the same.
    Result<void> keep(const QByteArray& bytes) const;

private:
    QString pathAt(const QDateTime& time) const;

    QString m_folder;
    QString m_fileName;
};

} // namespace cuaderno
