// The only folder that a game can touch. It starts with copies of the assets and dies with the run.
#pragma once

#include "protocol/messages.h"

#include <QTemporaryDir>

namespace cuaderno {

class PrivateFolder {
public:
    PrivateFolder();

    /// Empty if the folder could not be made.
    QString path() const { return m_folder.path(); }
    /// Without a folder of its own, a runner would take ours as the one that it may write to.
    QString workingFolder() const { return path().isEmpty() ? "/dev/null" : path(); }
    bool fill(const std::vector<File>& assets) const;
    /// With what `game` has deleted and still holds.
    bool isOverLimit(qint64 game) const;

    /// For when one cannot be made or filled.
    static Diagnostic unwritable();
    /// Removes the folders left by applications that were killed.
    static void sweep();

private:
    QTemporaryDir m_folder;
};

} // namespace cuaderno
