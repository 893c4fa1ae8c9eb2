#include "workspace/own_games.h"

#include "embedded/juego.cpp.h"

#include <QDir>

namespace cuaderno {
namespace {

constexpr auto cppName = "juego.cpp";
constexpr auto cName = "juego.c";

QString mainFileIn(const QDir& folder) {
    return folder.filePath(!folder.exists(cppName) && folder.exists(cName) ? cName : cppName);
}

QDir gamesFolder(const Workspace& workspace) {
    return {workspace.folderOf(Workspace::idOfOwnGame({}))};
}

Result<void> checkNewName(const QDir& folder, const QString& name) {
    if (auto portable = checkPortableName(name); !portable) return portable;
    // A game whose first save failed has left an empty folder.
    const QDir place(folder.filePath(name));
    if (folder.exists(name) && !(place.exists() && place.isEmpty()))
        return failure(name, QObject::tr("that name is taken; choose another"));
    return {};
}

} // namespace

QFileInfoList ownGames(const Workspace& workspace) {
    QFileInfoList games;
    for (const QFileInfo& folder : gamesFolder(workspace).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot,
                                                                        QDir::Name | QDir::LocaleAware)) {
        if (const QFileInfo main(mainFileIn(folder.filePath())); main.isFile()) games += main;
    }
    return games;
}

QString mainFileOfOwnGame(const Workspace& workspace, const QString& name) {
    return mainFileIn(gamesFolder(workspace).filePath(name));
}

QString nameOfGame(const QFileInfo& mainFile) {
    const bool isOwnGame = mainFile.fileName() == cppName || mainFile.fileName() == cName;
    return isOwnGame ? mainFile.absoluteDir().dirName() : mainFile.completeBaseName();
}

Result<QString> startOwnGame(const Workspace& workspace, const QString& name, GameStart start) {
    QString main =
        gamesFolder(workspace).filePath(name + '/' + (start == GameStart::EmptyC ? cName : cppName));
    const QByteArray bytes =
        start == GameStart::Template ? QByteArrayView(embedded::juego_cpp).toByteArray() : QByteArray();
    return checkNewName(gamesFolder(workspace), name)
        .and_then([&] { return workspace.write(main, bytes); })
        .map([&] { return main; });
}

Result<void> addFileBeside(const Workspace& workspace, const QString& mainFile, const QString& name,
                           const QByteArray& bytes) {
    const QDir folder = QFileInfo(mainFile).dir();
    return checkNewName(folder, name).and_then([&] { return workspace.write(folder.filePath(name), bytes); });
}

} // namespace cuaderno
