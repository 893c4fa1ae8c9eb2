#include "ui/lesson/lesson_view.h"

#include "ui/dialogs.h"
#include "ui/lesson/unbroken_text.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QMimeData>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace cuaderno {
namespace {

constexpr int margin = 20;

/// A line of code that is too long for the column goes on under its own start, and indentation is halved.
void wrapListings(QTextDocument& document, const QFont& codeFont) {
    const qreal space = QFontMetricsF(codeFont).horizontalAdvance(' ');
    QTextCharFormat narrow;
    narrow.setFontLetterSpacing(50);
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (QTextBlock line = document.begin(); line.isValid(); line = line.next()) {
        QTextBlockFormat format = line.blockFormat();
        if (!format.nonBreakableLines()) continue;
        const auto indentation = static_cast<int>(line.text().indexOf(QRegularExpression(R"(\S|$)")));
        format.setNonBreakableLines(false);
        format.setLeftMargin((indentation / 2.0 + 3) * space);
        format.setTextIndent(-format.leftMargin());
        cursor.setPosition(line.position());
        cursor.setBlockFormat(format);
        cursor.setPosition(line.position() + indentation, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(narrow);
    }
    cursor.endEditBlock();
}

} // namespace

LessonView::LessonView(const Course& course) : m_course(course) {
    setObjectName("lesson");
    setAccessibleName(tr("Lesson"));
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or a figure's width would depend on its own height
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*first*/, int last) { verticalScrollBar()->setEnabled(last > 0); });
    document()->setDocumentMargin(margin);
    document()->setIndentWidth(22);
    connect(this, &QTextBrowser::anchorClicked, this, &LessonView::follow);
    connect(this, &QTextBrowser::highlighted, this, [this](const QUrl& url) {
        if (const Term* term = m_course.term(url.path()); term && url.scheme() == "term")
            showDefinition(*term);
    });
    connect(&m_figures, &LessonFigures::arrived, this, [this] {
        if (m_isLaidOut) document()->markContentsDirty(0, document()->characterCount());
    });
}

void LessonView::present(const QString& slug, const Lesson& lesson, const QString& html) {
    m_scrollPositions[std::exchange(m_slug, slug)] = verticalScrollBar()->value();
    m_lesson = lesson;
    m_html = html;
    m_isLaidOut = false;
    m_figures.show(m_lesson.figures);
    layOutIfShown();
    scrollToHeight(m_scrollPositions.value(slug));
}

int LessonView::position() const {
    return verticalScrollBar()->value() == 0 ? 0 : cursorForPosition({margin, margin}).position();
}

void LessonView::setPosition(int position) {
    if (position <= 0 || position >= document()->characterCount()) return;
    QTextCursor top(document());
    top.setPosition(position);
    scrollToHeight(verticalScrollBar()->value() + cursorRect(top).top() - margin);
}

/// Qt goes to the link after the selection, and without one it starts from the top of the page.
bool LessonView::focusNextPrevChild(bool isNext) {
    const bool isInSight = viewport()->rect().intersects(cursorRect());
    if (!isInSight || !textCursor().hasSelection()) {
        const int height = verticalScrollBar()->value();
        QTextCursor edge = isInSight
                               ? textCursor()
                               : cursorForPosition(isNext ? QPoint() : viewport()->rect().bottomRight());
        edge.movePosition(isNext ? QTextCursor::PreviousCharacter : QTextCursor::NextCharacter,
                          QTextCursor::KeepAnchor);
        setTextCursor(edge);
        verticalScrollBar()->setValue(height);
    }
    return QTextBrowser::focusNextPrevChild(isNext);
}

void LessonView::setTheme(const Theme& theme) {
    const int top = position();
    setFont(theme.textFont());
    m_codeFont = theme.codeFont();
    document()->setDefaultStyleSheet(theme.textStyleSheet());
    m_isLaidOut = false;
    layOutIfShown();
    setPosition(top);
}

QMimeData* LessonView::createMimeDataFromSelection() const {
    auto* copied = new QMimeData;
    copied->setText(withoutGlue(textCursor().selection().toPlainText())); // it may be pasted as code
    return copied;
}

void LessonView::showEvent(QShowEvent* event) {
    QTextBrowser::showEvent(event);
    layOutIfShown();
}

QVariant LessonView::loadResource(int /*type*/, const QUrl& /*name*/) {
    return QImage(1, 1, QImage::Format_Alpha8);
}

void LessonView::follow(const QUrl& url) {
    const QString kind = url.scheme();
    if (kind == "reference")
        emit referenceFollowed(m_lesson.references.at(url.path().toInt()));
    else if (kind == "page")
        emit pageChosen(url.path());
    else if (kind == "term")
        emit termChosen(m_course.term(url.path()));
    else if (kind == "figure")
        enlargeFigure(url.path().toInt());
    else
        QDesktopServices::openUrl(url);
}

void LessonView::showDefinition(const Term& term) {
    const Markup markup(":/ui/lesson.html");
    constexpr int timeToRead = 60'000;
    QToolTip::showText(
        QCursor::pos(),
        markup.fill("definition", {{"name", term.name}, {"body", renderTerm(m_course, term, markup).html}}),
        this, {}, timeToRead);
}

void LessonView::scrollTo(const QString& passage) {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const QString text = withoutGlue(block.text()).simplified().normalized(QString::NormalizationForm_C);
        // A block of code is one passage and several lines.
        const bool startsPassage = text.size() > 10 && passage.startsWith(text);
        if (text != passage && !startsPassage) continue;
        QTextCursor found(block);
        scrollToHeight(verticalScrollBar()->value() + cursorRect(found).top() - viewport()->height() / 4);
        found.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        return setTextCursor(found);
    }
}

/// Until it is shown it has neither its theme nor its width.
void LessonView::layOutIfShown() {
    if (!isVisible() || std::exchange(m_isLaidOut, true)) return;
    document()->setLayoutEnabled(false);
    setHtml(m_html);
    keepCodeUnbroken(*document());
    wrapListings(*document(), m_codeFont);
    document()->setLayoutEnabled(true);
}

void LessonView::scrollToHeight(int height) {
    // What lies below the first screenful is laid out at leisure, unless it is asked for.
    if (height > 0) std::ignore = document()->documentLayout()->documentSize();
    verticalScrollBar()->setValue(height);
}

void LessonView::enlargeFigure(qsizetype index) {
    const int width = std::min({960, window()->width(), window()->height()});
    showPicture(window(), tr("Figure"), m_figures.imageOf(index, width));
}

} // namespace cuaderno
