// The people who share one login. Each has a workspace of their own.
#pragma once

#include "workspace/workspace.h"

namespace cuaderno {

/// The workspaces kept inside the login's own, in order of name.
QStringList learnerFolders(const QString& loginFolder);

/// The name that its owner goes by now or, failing that, the folder's.
QString ownerOf(const QString& learnerFolder);

/// Makes one, or opens the one that has that name.
Result<Workspace> addLearner(const Workspace& login, const QString& name);

/// Whether it is the usual workspace or a named learner's, whose place goes without saying.
bool isInUsualPlace(const Workspace& workspace);

/// The workspaces of those who keep their work in a folder on a USB stick or the network.
QStringList learnerFoldersIn(const QString& folder);

/// That learner's workspace there. The first to come has the folder itself if it is empty or is a workspace,
/// and otherwise one inside it; the others share theirs as they would a login.
Result<Workspace> workspaceIn(const QString& folder, const QString& name);

} // namespace cuaderno
