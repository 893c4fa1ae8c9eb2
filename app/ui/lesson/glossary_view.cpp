#include "ui/lesson/glossary_view.h"

#include "course/lesson.h"

#include <QDesktopServices>
#include <QShortcut>

namespace cuaderno {

GlossaryView::GlossaryView(const Course& course, QWidget* window)
    : StyledText("glossary", tr("Glossary")), m_course(course) {
    setParent(window, Qt::Dialog);
    setWindowTitle(accessibleName());
    resize(480, 600);
    new QShortcut(Qt::Key_Escape, this, this, &QWidget::close);
    connect(this, &GlossaryView::pageChosen, this, &QWidget::close); // or it would cover that page
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        if (url.scheme() == "term")
            scrollToAnchor(url.path());
        else if (url.scheme() == "page")
            emit pageChosen(url.path());
        else
            QDesktopServices::openUrl(url);
    });
}

void GlossaryView::open(const Term* term) {
    const Markup markup(":/ui/lesson.html");
    showHtml(markup.fill("glossary", {{"terms", glossaryEntries(m_course, markup)}}));
    show();
    raise();
    activateWindow();
    if (term) scrollToAnchor(term->slug);
}

} // namespace cuaderno
