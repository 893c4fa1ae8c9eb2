#include "workspace/learners.h"

#include <QDir>

namespace cuaderno {
namespace {

Result<Workspace> firstWorkspaceIn(const QString& folder) {
    const bool isOwn = QDir(folder).isEmpty() || Workspace::existsIn(folder);
    return Workspace::open(isOwn ? folder : folder + "/Cuaderno");
}

} // namespace

QStringList learnerFolders(const QString& loginFolder) {
    QStringList folders;
    for (const QFileInfo& folder :
         QDir(loginFolder + "/personas")
             .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::LocaleAware))
        folders += folder.filePath();
    return folders;
}

QString ownerOf(const QString& learnerFolder) {
    const QString name = Workspace::open(learnerFolder).map(&Workspace::learnerName).value_or(QString());
    return name.isEmpty() ? QFileInfo(learnerFolder).fileName() : name;
}

Result<Workspace> addLearner(const Workspace& login, const QString& name) {
    if (const auto present = login.checkPresent(); !present) return tl::unexpected(present.error());
    const QStringList folders = learnerFolders(login.folder());
    // A folder keeps the name that it was made with.
    for (const QString& folder : folders) {
        if (identityOf(QFileInfo(folder).fileName()) == identityOf(name)) return Workspace::open(folder);
    }
    for (const QString& folder : folders) {
        if (identityOf(ownerOf(folder)) == identityOf(name)) return Workspace::open(folder);
    }
    return checkPortableName(tidyName(name))
        .and_then([&] { return Workspace::open(login.folder() + "/personas/" + tidyName(name)); })
        .and_then(
            [&](const Workspace& added) { return added.setLearnerName(name).map([&] { return added; }); });
}

bool isInUsualPlace(const Workspace& workspace) {
    const QFileInfo folder(workspace.folder());
    return folder == QFileInfo(Workspace::defaultFolder()) || folder.dir().dirName() == "personas";
}

QStringList learnerFoldersIn(const QString& folder) {
    const auto first = firstWorkspaceIn(folder);
    if (!first || first->learnerName().isEmpty()) return {};
    return QStringList{first->folder()} + learnerFolders(first->folder());
}

Result<Workspace> workspaceIn(const QString& folder, const QString& name) {
    return checkPortableName(tidyName(name))
        .and_then([&] { return firstWorkspaceIn(folder); })
        .and_then([&](const Workspace& first) -> Result<Workspace> {
            const QString owner = first.learnerName();
            if (owner.isEmpty()) return first.setLearnerName(name).map([&] { return first; });
            return identityOf(owner) == identityOf(name) ? first : addLearner(first, name);
        });
}

} // namespace cuaderno
