#include "ui/shell/desks.h"

#include "files/file_io.h"
#include "files/installation.h"
#include "ui/shell/learner_dialog.h"
#include "workspace/own_games.h"

namespace cuaderno {
namespace {

constexpr auto courseKey = "course";

/// The first thing in it that the learner has worked on.
Bookmark firstWorkIn(const HandIn& handIn, const Course& course, const Workspace& workspace) {
    for (const Chapter& chapter : course.chapters) {
        for (const Exercise& exercise : chapter.exercises) {
            if (QFileInfo::exists(
                    workspace.folderOf(Workspace::idOfExercise(handIn.courseId, exercise.slug))))
                return {exercise.slug};
        }
    }
    return {.ownGame =
                ownGames(workspace).isEmpty() ? QString() : ownGames(workspace).front().dir().dirName()};
}

} // namespace

std::optional<Course> lastChosenCourse() {
    const QString folder = QSettings().value(courseKey).toString();
    if (folder.isEmpty() || QDir(folder) == QDir(ownCourseFolder())) return std::nullopt;
    const auto course = loadCourse(folder);
    return course ? std::optional(*course) : std::nullopt;
}

Desks::Desks(Course course, Workspace login) : m_course(std::move(course)), m_login(std::move(login)) {}

bool Desks::hasSeveralLearners() const {
    return LearnerDialog::hasChoices(m_login.folder());
}

void Desks::askWhoIsThere(const Opening& opening, QWidget* previous) {
    auto* dialog = new LearnerDialog(
        m_login, [this, opening](const Workspace& workspace) { return open(workspace, opening); }, previous);
    if (previous)
        connect(dialog, &QDialog::accepted, previous, &QWidget::close, Qt::QueuedConnection);
    else
        dress(*dialog, savedTheme());
    dialog->open();
}

Result<void> Desks::open(const Workspace& workspace, const Opening& opening) {
    if (auto outside = m_course.checkOutside(workspace.folder()); !outside) return outside;
    auto workbook = std::make_unique<Workbook>(m_course, workspace);
    Result<void> opened;
    if (!opening.file.isEmpty())
        opened = workbook->openFile(opening.file);
    else
        opened = workbook->openAt(opening.page.isEmpty() ? workbook->progress().bookmark()
                                                         : Bookmark{opening.page});
    return opened.map([&] { show({nullptr, std::move(workbook), nullptr}); });
}

Result<void> Desks::openHandIn(const HandIn& handIn) {
    auto copy = std::make_unique<QTemporaryDir>();
    if (!copy->isValid()) return cannotWrite(QDir::tempPath(), copy->errorString());
    auto workbook = std::make_unique<Workbook>(m_course, Workspace::open(copy->path()).value(),
                                               Workbook::Access::ReadOnly);
    return workbook->importWork(handIn)
        .and_then([&](const Imported&) {
            return workbook->openAt(firstWorkIn(handIn, m_course, workbook->workspace()));
        })
        .map([&] {
            show({std::move(copy), std::move(workbook), nullptr});
            m_desks.back().window->classMenu().announceContents(handIn);
        });
}

Result<void> Desks::changeCourse(const QString& folder, const Workspace& workspace) {
    return loadCourse(folder).and_then([&](Course course) {
        std::swap(m_course, course);
        auto opened = open(workspace, {});
        if (opened)
            QSettings().setValue(courseKey, m_course.folder);
        else
            m_course = std::move(course);
        return opened;
    });
}

void Desks::show(Desk desk) {
    desk.window = std::make_unique<MainWindow>(*desk.workbook);
    MainWindow* window = desk.window.get();
    connect(desk.workbook.get(), &Workbook::courseChanged, this,
            [this, workbook = desk.workbook.get()] { m_course = workbook->course(); });
    connect(&window->classMenu(), &ClassMenu::otherLearnerWanted, this,
            [this, window] { askWhoIsThere({}, window); });
    connect(&window->classMenu(), &ClassMenu::handInChosen, this,
            [this, window](const HandIn& handIn) { window->reportIfFailed(openHandIn(handIn)); });
    connect(window, &MainWindow::courseChosen, this,
            [this, window, workbook = desk.workbook.get()](const QString& folder) {
                workbook->saveAll();
                window->reportIfFailed(changeCourse(folder, workbook->workspace()).map([window] {
                    QTimer::singleShot(0, window, &QWidget::close);
                }));
            });
    connect(
        window, &MainWindow::closed, this,
        [this, window] {
            m_desks.remove_if([window](const Desk& kept) { return kept.window.get() == window; });
        },
        Qt::QueuedConnection);
    m_desks.push_back(std::move(desk));
    window->show();
}

} // namespace cuaderno
