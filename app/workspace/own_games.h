// The games that the learner starts outside any chapter, and the files that they add to a program.
#pragma once

#include "workspace/workspace.h"

#include <QFileInfo>

namespace cuaderno {

/// The main file of each, in order of name. A game's name is its folder's.
QFileInfoList ownGames(const Workspace& workspace);

QString mainFileOfOwnGame(const Workspace& workspace, const QString& name);

/// Its file's name without the suffix, or its folder's if the file is called as every own game's is.
QString nameOfGame(const QFileInfo& mainFile);

enum class GameStart : std::uint8_t { Template, EmptyC, EmptyCpp };

/// Returns its main file.
Result<QString> startOwnGame(const Workspace& workspace, const QString& name,
                             GameStart start = GameStart::Template);

/// Puts a new file beside a program's main file. It never replaces one.
Result<void> addFileBeside(const Workspace& workspace, const QString& mainFile, const QString& name,
                           const QByteArray& bytes);

} // namespace cuaderno
