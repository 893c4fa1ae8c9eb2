#include "ui/code/changes_view.h"

#include "course/markup.h"
#include "files/file_io.h"
#include "ui/code/diff_html.h"

namespace cuaderno {
namespace {

struct Pair {
    QString title;
    QString earlier;
    QString later;
};

QList<Pair> pairsIn(const Workbook& workbook) {
    QList<Pair> pairs;
    const Document& main = *workbook.document();
    if (const Chapter* before = workbook.chapter() && !workbook.exercise()
                                    ? workbook.course().previousStep(*workbook.chapter())
                                    : nullptr)
        pairs += {ChangesView::tr("What is new since %1").arg(QFileInfo(before->programFile).fileName()),
                  readText(before->programFile).value_or(QString()), main.original()};
    for (const Document* document : workbook.documents()) {
        const QString title = document == &main
                                  ? ChangesView::tr("Your changes")
                                  : ChangesView::tr("Your changes to %1").arg(workbook.nameOf(*document));
        pairs += {title, document->original(), document->text()};
    }
    return pairs;
}

} // namespace

ChangesView::ChangesView(const Workbook& workbook)
    : StyledText("changes", tr("The chapter's changes")), m_workbook(workbook) {
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        m_choice = url.path().toInt();
        fill();
    });
    connect(&workbook, &Workbook::opened, this, [this] { m_choice = 0; });
    connect(&workbook, &Workbook::changed, this, [this] {
        if (isVisible()) fill();
    });
}

void ChangesView::showEvent(QShowEvent* event) {
    StyledText::showEvent(event);
    fill();
}

void ChangesView::fill() {
    const QList<Pair> pairs = pairsIn(m_workbook);
    m_choice = std::min(m_choice, pairs.size() - 1);
    QVariantList choices;
    for (const Pair& pair : pairs)
        choices += QVariantMap{
            {"index", choices.size()}, {"title", pair.title}, {"isChosen", choices.size() == m_choice}};
    showHtml(Markup(":/ui/changes.html").fill("chooser", {{"choices", choices}}) +
             diffHtml(pairs[m_choice].earlier, pairs[m_choice].later));
}

} // namespace cuaderno
