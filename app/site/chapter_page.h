// All that one chapter adds to the site. Chapters can be rendered on several threads at once.
#pragma once

#include "course/lesson.h"
#include "site/site.h"
#include "site/web_game.h"

#include <QJsonArray>

namespace cuaderno {

/// A chapter's game, as far as it could be made.
struct ChapterGame {
    Program program;
    std::optional<Recording> demo{};
    WebModule module{};
    /// A PNG; empty if the game could not be painted.
    QByteArray poster{};
};

struct ChapterPage {
    SiteFiles files;
    /// Those still to be painted, by their path in the site.
    QMap<QString, Figure> figures;
    QString bookSection;
    /// For the search, as scripts/types.d.ts describes them.
    QJsonArray passages;
    QList<FileProblem> problems;
};

ChapterPage renderChapterPage(const Course& course, const Chapter& chapter, const ChapterGame& game,
                              const NameLinks& api, bool hasSolutions);

} // namespace cuaderno
