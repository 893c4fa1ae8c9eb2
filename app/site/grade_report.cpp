#include "site/grade_report.h"

#include "course/diff_rows.h"
#include "course/markup.h"
#include "course/tokens.h"
#include "files/file_io.h"
#include "files/source_text.h"
#include "site/bundles.h"

namespace cuaderno {
namespace {

using Kind = Mark::Kind;

QString pageOf(qsizetype row) {
    return QString("persona-%1").arg(row + 1);
}

QVariantMap valuesOf(const Exercise& exercise) {
    return {{"label", exercise.label}, {"title", exercise.title}};
}

QVariantMap valuesOf(const Mark& mark, const Exercise& exercise) {
    constexpr std::array kinds{"untried", "failed", "passed", "undecided"};
    constexpr std::array signs{"·", "✕", "✓", "?"};
    const auto kind = static_cast<std::size_t>(mark.kind);
    QVariantMap values = valuesOf(exercise);
    values.insert({{"kind", kinds.at(kind)},
                   {"sign", signs.at(kind)},
                   {"word", mark.word()},
                   {"isTried", mark.kind != Kind::Untried},
                   {"hasHeadline", !mark.headline.isEmpty()},
                   {"headline", mark.headline},
                   {"detail", mark.detail}});
    return values;
}

QString listingsOf(const ChangedFiles& code, const Markup& parts) {
    QString listings;
    for (const auto& [name, bytes] : code.asKeyValueRange()) {
        if (isSourceText(bytes) && static_cast<std::size_t>(bytes.size()) <= limits::sourceBytes)
            listings += parts.fill("foldedListing",
                                   {{"file", name}, {"lines", numberedLines(sketchOfSource(bytes))}});
    }
    return listings;
}

/// What the learner did to the starter's sources.
QString changesOf(const ChangedFiles& code, const Program& starter, const Markup& parts) {
    constexpr qsizetype longestCompared = 100'000;
    QString diffs;
    for (const File& source : starter.sources) {
        const QByteArray changed = code.value(QString::fromStdString(source.name));
        if (changed.isEmpty() || changed.size() > longestCompared || !isSourceText(changed)) continue;
        const QVariantList lines =
            diffRows(sketchOfSource(QByteArray::fromStdString(source.bytes)), sketchOfSource(changed));
        if (!lines.isEmpty()) diffs += parts.fill("diff", {{"lines", lines}});
    }
    return diffs;
}

QVariantList ownGamesOf(const GradeRow& row, const Markup& parts) {
    QVariantList games;
    for (const QString& name : row.ownGames())
        games += QVariantMap{
            {"game", name},
            {"listings", listingsOf(row.submission.handIn->filesOf(Workspace::idOfOwnGame(name)), parts)}};
    return games;
}

QVariantList commonestFailures(const Grades& grades) {
    constexpr qsizetype mostListed = 10;
    std::map<std::pair<qsizetype, QString>, QStringList> namesByFailure;
    for (const GradeRow& row : grades.rows) {
        for (qsizetype index = 0; index < row.marks.size(); ++index) {
            if (row.marks[index].kind == Kind::Failed)
                namesByFailure[{index, row.marks[index].headline}] += row.submission.name;
        }
    }
    QVariantList failures;
    for (const auto& [failure, names] : namesByFailure) {
        QVariantMap values = valuesOf(*grades.exercises[failure.first]);
        values.insert({{"headline", failure.second}, {"count", names.size()}, {"names", names.join(", ")}});
        failures += values;
    }
    std::ranges::stable_sort(failures, std::greater{},
                             [](const QVariant& failure) { return failure.toMap()["count"].toInt(); });
    return failures.mid(0, mostListed);
}

} // namespace

SiteFiles buildGradeReport(const Course& course, const Grades& grades) {
    const Markup markup(":/site/assets/grades.html");
    const Markup parts(":/site/assets/parts.html");
    SiteFiles files{{"estilo.css", bundles::gradesStyle()}};
    QVariantList rows;
    for (const GradeRow& row : grades.rows) {
        const QString page = pageOf(rows.size());
        QVariantList cells;
        QVariantList attempts;
        for (const Mark& mark : row.marks) {
            const QString picture = QString("%1-%2.png").arg(page).arg(cells.size() + 1);
            QVariantMap values = valuesOf(mark, *grades.exercises[cells.size()]);
            cells += values;
            if (mark.kind == Kind::Untried) continue;
            if (!mark.png.isEmpty()) files[picture] = mark.png;
            values.insert({{"picture", mark.png.isEmpty() ? QVariant(false) : picture},
                           {"changes", changesOf(mark.code, grades.starters[cells.size() - 1], parts)},
                           {"listings", listingsOf(mark.code, parts)}});
            attempts += values;
        }
        QVariantMap values{{"name", row.submission.name},
                           {"page", page},
                           {"source", row.submission.source},
                           {"remark", row.remark()},
                           {"hasRemark", !row.remark().isEmpty()},
                           {"passed", row.count(Kind::Passed)},
                           {"total", grades.exercises.size()},
                           {"isGraded", row.submission.handIn.has_value()},
                           {"cells", cells},
                           {"gameNames", row.ownGames().join(", ")},
                           {"hasGames", !row.ownGames().isEmpty()}};
        rows += values;
        if (row.submission.handIn)
            values["date"] = QLocale(QLocale::Spanish)
                                 .toString(row.submission.handIn->made.toLocalTime(), "d MMM yyyy, HH:mm");
        values["attempts"] = attempts;
        values["games"] = ownGamesOf(row, parts);
        files[page + ".html"] = markup.fill({{"course", course.title}, {"learner", values}}).toUtf8();
    }
    QVariantList exercises;
    for (const Exercise* exercise : grades.exercises) exercises += valuesOf(*exercise);
    const QVariantMap grid{{"rows", rows}, {"exercises", exercises}, {"failures", commonestFailures(grades)}};
    files["index.html"] = markup.fill({{"course", course.title}, {"grid", grid}}).toUtf8();
    return files;
}

} // namespace cuaderno
