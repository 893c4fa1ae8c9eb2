#include "site/game_page.h"

#include "course/markup.h"
#include "files/file_io.h"
#include "site/bundles.h"
#include "site/site_writer.h"
#include "site/web_game.h"
#include "workspace/own_games.h"

namespace cuaderno {

Result<QByteArray> buildGamePage(const QString& programFile) {
    const auto program = loadProgram(programFile);
    if (!program) return tl::unexpected(program.error());
    const WebModule module = buildWebModules({*program}, [] {}).front();
    if (!module) return failure(programFile, module.error());
    return Markup(":/site/assets/game.html")
        .fill({{"title", nameOfGame(QFileInfo(programFile))},
               {"style", bundles::siteStyle()},
               {"player", Markup(":/site/assets/player.html").fill({{"isPlayable", true}})},
               {"script", gameScript(*module, *program, std::nullopt) + bundles::playerScript()}})
        .toUtf8();
}

Result<void> writeGamePage(const QByteArray& page, const QString& path) {
    const QByteArray start = page.left(page.indexOf("<title>"));
    if (QFileInfo::exists(path) && !readBytes(path).value_or(QByteArray()).startsWith(start))
        return notOursToOverwrite(path);
    return writeAtomically(path, page);
}

} // namespace cuaderno
