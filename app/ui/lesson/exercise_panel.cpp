#include "ui/lesson/exercise_panel.h"

#include "course/markup.h"
#include "ui/controls.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>

namespace cuaderno {
namespace {

/// The next exercise of the chapter or, after its last, the next chapter.
const Page* pageAfter(const Exercise& exercise, const Course& course) {
    const Chapter& chapter = course.chapterOf(exercise);
    if (&exercise != &chapter.exercises.back()) return &exercise + 1;
    return course.neighbour(chapter, 1);
}

} // namespace

ExercisePanel::ExercisePanel(const Workbook& workbook, Practice& practice)
    : m_workbook(workbook), m_practice(practice), m_verdict(new StyledText("verdict", tr("The verdict"))) {
    setObjectName("exercise");
    describeAction(m_check, "check", tr("Check"), Qt::Key_F9);
    describeAction(m_hint, "hint", tr("Hint"), {});
    describeAction(m_solution, "solution", tr("Solution"), {});
    m_solution.setToolTip(tr("You can see it once you have solved the exercise, or read every hint."));
    const auto button = [](QAction& action) { return buttonFor(&action, Qt::ToolButtonTextOnly); };
    m_solutionButton = button(m_solution);
    m_buttons = lineUp(nullptr, QBoxLayout::LeftToRight, {button(m_check), nullptr}, {10, 8, 10, 8}, 6);
    m_buttons->addLayout(lineUp(nullptr, QBoxLayout::LeftToRight, {button(m_hint), m_solutionButton}, {}, 6));
    lineUp(this, QBoxLayout::TopToBottom, {m_verdict}, {0, 1, 0, 0})->addLayout(m_buttons);

    connect(&m_check, &QAction::triggered, &practice, &Practice::check);
    connect(&m_solution, &QAction::triggered, this, &ExercisePanel::solutionWanted);
    connect(&m_hint, &QAction::triggered, this, [this] {
        const bool hasKeyboard = isAncestorOf(QApplication::focusWidget());
        m_practice.showNextHint();
        if (hasKeyboard && !m_hint.isEnabled() && m_solutionButton->isVisible()) m_solutionButton->setFocus();
        emit hintShown();
    });
    connect(m_verdict, &QTextBrowser::anchorClicked, this, &ExercisePanel::follow);
    connect(m_verdict->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ExercisePanel::fitVerdict);
    connect(&practice, &Practice::changed, this, &ExercisePanel::refresh);
    connect(&workbook, &Workbook::progressed, this, &ExercisePanel::refresh);
    connect(&workbook, &Workbook::changed, this, [this] {
        if (m_wasOutdated != m_practice.isOutdated()) refresh();
    });
    refresh();
}

void ExercisePanel::setTheme(const Theme& theme) {
    m_verdict->setTheme(theme);
    // In one row, large buttons would make the window wider than a small screen.
    constexpr int largestZoomInOneRow = 7;
    m_buttons->setDirection(theme.zoom() > largestZoomInOneRow ? QBoxLayout::TopToBottom
                                                               : QBoxLayout::LeftToRight);
}

void ExercisePanel::refresh() {
    const bool isOpen = m_workbook.exercise() != nullptr;
    if (!isOpen || parentWidget()) setVisible(isOpen); // with no parent yet, it would open as a window
    m_check.setEnabled(isOpen);
    m_check.setIconText(m_practice.isChecking() ? tr("Checking…") : tr("Check"));
    const int hintsLeft = m_practice.hintCount() - m_practice.hintsShown();
    m_hint.setEnabled(hintsLeft > 0);
    m_hint.setIconText(hintsLeft > 0 ? tr("Hint (%1)").arg(hintsLeft) : tr("Hint"));
    m_solution.setEnabled(m_practice.solution().has_value());
    m_solution.setToolTip(
        m_solution.isEnabled() ? QString() : tr("It opens once you have solved it, or read every hint."));
    m_solutionButton->setVisible(m_workbook.course().hasSolutions);

    m_wasOutdated = m_practice.isOutdated();
    const std::optional<Verdict>& verdict = m_practice.verdict();
    const bool hasLostTick = isOpen && m_workbook.ticks().of(*m_workbook.exercise()) == Tick::Outdated;
    m_verdict->setVisible(verdict || hasLostTick);
    if (verdict)
        m_verdict->showHtml(htmlOf(*verdict));
    else if (hasLostTick)
        m_verdict->showHtml(
            Markup(":/ui/verdict.html")
                .fill({{"outdated",
                        tr("You solved it with other code. Check this one (F9) to tick it again.")}}));
}

void ExercisePanel::fitVerdict() {
    const int wanted = qCeil(m_verdict->document()->size().height());
    m_verdict->setFixedHeight(std::min(wanted, window()->height() * 2 / 5));
}

QString ExercisePanel::htmlOf(const Verdict& verdict) const {
    QVariantList trials;
    for (const Trial& trial : verdict.trials)
        trials += QVariantMap{{"index", trials.size()},
                              {"title", trial.title},
                              {"passed", trial.passed},
                              {"failure", trial.failure},
                              {"hasEvidence", trial.evidence.has_value()}};
    QVariantMap values{{"trials", trials},
                       {"seeIt", tr("See it in the game")},
                       {"solved", tr("Solved!")},
                       {"isSolved", verdict.passed()}};
    if (m_practice.isOutdated())
        values["outdated"] = tr("You have changed the code since. Check it again (F9).");
    if (verdict.obstacle != Verdict::Obstacle::None)
        values["obstacle"] = QVariantMap{{"title", Verdict{.obstacle = verdict.obstacle}.headline()},
                                         {"cause", verdict.cause}};
    if (const Page* next = pageAfter(*m_workbook.exercise(), m_workbook.course()))
        values["next"] = QVariantMap{{"slug", next->slug}, {"title", next->title}};
    return Markup(":/ui/verdict.html").fill(values);
}

void ExercisePanel::follow(const QUrl& url) {
    if (url.scheme() == "page") return emit pageChosen(url.path());
    m_practice.showFailure(m_practice.verdict().value_or(Verdict()).trials.value(url.path().toInt()));
}

} // namespace cuaderno
