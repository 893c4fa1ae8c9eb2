#include "site/page_parts.h"

#include "course/markup.h"

namespace cuaderno {

QVariantMap summaryOf(const Chapter& chapter) {
    return {{"slug", chapter.slug},
            {"number", chapter.number},
            {"title", chapter.title},
            {"part", chapter.part},
            {"minutes", chapter.minutes}};
}

QByteArray framedPage(const Course& course, const QString& path, const QString& title, const QString& main,
                      bool isPlayable) {
    thread_local const Markup page(":/site/assets/page.html");
    return page
        .fill({{"course", course.title},
               {"title", title.isEmpty() ? QVariant(false) : title},
               {"root", QString("../").repeated(path.count('/'))},
               {"hasGlossary", !course.glossary.isEmpty()},
               {"isPlayable", isPlayable},
               {"main", main}})
        .toUtf8();
}

QString plainTextOf(const QString& html) {
    QString text;
    for (const QStringView piece : QStringTokenizer(html, u'<')) text += piece.mid(piece.indexOf('>') + 1);
    for (const auto& [entity, character] :
         {std::pair{"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&apos;", "'"}, {"&amp;", "&"}})
        text.replace(QLatin1String(entity), QLatin1String(character));
    return text.simplified();
}

} // namespace cuaderno
