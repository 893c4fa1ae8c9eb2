// A page's text, with its figures fitted to the column.
#pragma once

#include "ui/lesson/lesson_figures.h"
#include "ui/theme.h"

#include <QTextBrowser>

namespace cuaderno {

class LessonView : public QTextBrowser {
    Q_OBJECT

public:
    explicit LessonView(const Course& course);

    /// `html` is the lesson's, inside the rest of its page. Each page comes back as it was scrolled.
    void present(const QString& slug, const Lesson& lesson, const QString& html);
    /// Of the character at the top.
    int position() const;
    void setPosition(int position);
    void setTheme(const Theme& theme);
    /// Selects the paragraph that has this text.
    void scrollTo(const QString& passage);

signals:
    void referenceFollowed(const cuaderno::Anchor& anchor);
    void pageChosen(const QString& slug);
    void termChosen(const cuaderno::Term* term);

protected:
    QMimeData* createMimeDataFromSelection() const override;
    bool focusNextPrevChild(bool isNext) override;
    void showEvent(QShowEvent* event) override;
    /// A lesson loads nothing but its own figures.
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void follow(const QUrl& url);
    void showDefinition(const Term& term);
    void layOutIfShown();
    void scrollToHeight(int height);
    void enlargeFigure(qsizetype index);

    const Course& m_course;
    QString m_slug;
    Lesson m_lesson;
    QString m_html;
    QFont m_codeFont;
    LessonFigures m_figures{*this};
    QHash<QString, int> m_scrollPositions;
    bool m_isLaidOut = false;
};

} // namespace cuaderno
