#include "ui/lesson/lesson_pane.h"

#include "ui/code/diff_html.h"
#include "ui/controls.h"

namespace cuaderno {

LessonPane::LessonPane(const Workbook& workbook, Practice& practice)
    : m_workbook(workbook), m_practice(practice), m_view(new LessonView(workbook.course())),
      m_panel(new ExercisePanel(workbook, practice)) {
    m_tabs->setObjectName("pages");
    m_tabs->setAccessibleName(tr("Lesson and exercises"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    auto* bar = new QFrame;
    bar->setObjectName("fileBar");
    lineUp(bar, QBoxLayout::LeftToRight, {m_tabs}, {8, 0, 0, 0});
    lineUp(this, QBoxLayout::TopToBottom, {bar, m_view, m_panel})->setStretch(1, 1);

    connect(
        m_tabs, &QTabBar::currentChanged, this,
        [this](int index) { emit pageChosen(m_tabs->tabData(index).toString()); }, Qt::QueuedConnection);
    connect(m_view, &LessonView::pageChosen, this, &LessonPane::pageChosen);
    connect(m_panel, &ExercisePanel::pageChosen, this, &LessonPane::pageChosen);
    connect(m_panel, &ExercisePanel::hintShown, this,
            [this] { m_view->scrollToAnchor(QString("hint%1").arg(m_practice.hintsShown())); });
    connect(m_panel, &ExercisePanel::solutionWanted, this, [this] {
        m_revealed = m_workbook.page()->slug;
        showPage();
        m_view->scrollToAnchor("solution");
    });
    for (const auto change : {&Workbook::opened, &Workbook::courseChanged, &Workbook::progressed})
        connect(&workbook, change, this, &LessonPane::showPage);
    showPage();
}

void LessonPane::setTheme(const Theme& theme) {
    m_view->setTheme(theme);
    m_panel->setTheme(theme);
}

void LessonPane::setPutAway(bool isPutAway) {
    m_isPutAway = isPutAway;
    showPage();
}

void LessonPane::takeKeyboard() {
    if (!m_tabs->hasFocus()) m_view->setFocus();
}

void LessonPane::showPage() {
    const Page* page = m_workbook.page();
    if (!page || parentWidget())
        setVisible(page && !m_isPutAway); // with no parent yet, it would open as a window
    if (!page) return;
    showTabs();
    const Lesson lesson = renderLesson(m_workbook.course(), *page, m_markup);
    const Exercise* exercise = m_workbook.exercise();
    m_view->present(page->slug, lesson,
                    exercise ? htmlOfExercise(*exercise, lesson)
                             : htmlOfChapter(*m_workbook.chapter(), lesson));
}

void LessonPane::showTabs() {
    const QSignalBlocker quiet(m_tabs);
    const auto add = [this](const Page& page, const QString& text) {
        const int index = m_tabs->addTab(text);
        m_tabs->setTabData(index, page.slug);
        m_tabs->setTabToolTip(index, "<qt>" + page.title.toHtmlEscaped());
        if (&page == m_workbook.page()) m_tabs->setCurrentIndex(index);
    };
    while (m_tabs->count() > 0) m_tabs->removeTab(0);
    add(*m_workbook.chapter(), tr("Lesson"));
    constexpr std::array ticks{"", " ✎", " ✓"};
    for (const Exercise& exercise : m_workbook.chapter()->exercises)
        add(exercise, tr("Ex. %1").arg(m_tabs->count()) +
                          ticks.at(static_cast<std::size_t>(m_workbook.ticks().of(exercise))));
}

QString LessonPane::htmlOfChapter(const Chapter& chapter, const Lesson& lesson) const {
    const Chapter* next = m_workbook.course().neighbour(chapter, 1);
    return m_markup.fill(
        "page",
        {{"eyebrow", tr("CHAPTER %1 · %2 MIN").arg(chapter.number).arg(chapter.minutes)},
         {"title", chapter.title},
         {"body", lesson.html},
         {"next", next ? QVariant(QVariantMap{{"slug", next->slug}, {"title", next->title}}) : false}});
}

QString LessonPane::htmlOfExercise(const Exercise& exercise, const Lesson& lesson) const {
    const QList<Section> sections = sectionsOf(lesson);
    QString body = sections.front().body;
    for (int hint = 1; hint <= m_practice.hintsShown(); ++hint)
        body += m_markup.fill("section", {{"anchor", QString("hint%1").arg(hint)},
                                          {"title", tr("Hint %1").arg(hint)},
                                          {"body", sections.value(hint).body}});
    if (const auto solution = m_revealed == exercise.slug ? m_practice.solution() : std::nullopt)
        body += m_markup.fill("section", {{"anchor", "solution"},
                                          {"title", tr("One solution")},
                                          {"body", diffHtml(m_workbook.document()->original(), *solution)}});
    return m_markup.fill(
        "page",
        {{"eyebrow", tr("EXERCISE %1").arg(exercise.label)}, {"title", exercise.title}, {"body", body}});
}

} // namespace cuaderno
