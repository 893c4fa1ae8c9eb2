#include "workspace/own_games.h"

#include "embedded/juego.cpp.h"
#include "files/file_io.h"

#include <QDir>
#include <QRegularExpression>

namespace cuaderno {
namespace {

constexpr auto mainName = "juego.cpp";

QDir gamesFolder(const Workspace& workspace) {
    return {workspace.folderOf("juegos")};
}

/// A name that any file system takes, since work travels on USB sticks.
Result<void> checkNewName(const QDir& folder, const QString& name) {
    static const QRegularExpression portable(R"(\A[^.\s/\\:*?"<>|][^/\\:*?"<>|\x00-\x1F]{0,59}\z)");
    if (!name.contains(portable))
        return failure(name, QObject::tr("a name has up to 60 characters, does not start with a dot, and "
                                         "holds none of these: / \\ : * ? \" < > |"));
    if (folder.exists(name)) return failure(name, QObject::tr("that name is taken; choose another"));
    return {};
}

} // namespace

QFileInfoList ownGames(const Workspace& workspace) {
    QFileInfoList games;
    for (const QFileInfo& folder : gamesFolder(workspace).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot,
                                                                        QDir::Name | QDir::LocaleAware)) {
        if (const QFileInfo main(QDir(folder.filePath()), mainName); main.isFile()) games += main;
    }
    return games;
}

Result<QString> startOwnGame(const Workspace& workspace, const QString& name) {
    const QString main = gamesFolder(workspace).filePath(name + '/' + mainName);
    return checkNewName(gamesFolder(workspace), name)
        .and_then([&] { return workspace.provide({}, {}); })
        .and_then([&] { return writeAtomically(main, QByteArrayView(embedded::juego_cpp).toByteArray()); })
        .map([&] { return main; });
}

Result<void> addFileBeside(const QString& mainFile, const QString& name, const QByteArray& bytes) {
    const QDir folder = QFileInfo(mainFile).dir();
    return checkNewName(folder, name).and_then([&] { return writeAtomically(folder.filePath(name), bytes); });
}

} // namespace cuaderno
