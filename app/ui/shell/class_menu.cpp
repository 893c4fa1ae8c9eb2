#include "ui/shell/class_menu.h"

#include "ui/dialogs.h"
#include "workbook/background_command.h"

#include <QRegularExpression>

namespace cuaderno {

using Tone = GameNotice::Tone;

namespace {

/// "chapter 2, exercise 2.1, “My game”", from the programs' ids.
QString namesOf(const QStringList& programIds, const Course& course) {
    QStringList names;
    for (const Chapter& chapter : course.chapters) {
        if (programIds.contains(Workspace::idOfChapter(course.id, chapter.slug)))
            names += ClassMenu::tr("chapter %1").arg(chapter.number);
        for (const Exercise& exercise : chapter.exercises) {
            if (programIds.contains(Workspace::idOfExercise(course.id, exercise.slug)))
                names += ClassMenu::tr("exercise %1").arg(exercise.label);
        }
    }
    for (const QString& id : programIds) {
        if (id.startsWith(Workspace::idOfOwnGame({}))) names += "«" + id.section('/', 1) + "»";
    }
    names.removeDuplicates();
    constexpr qsizetype mostNamed = 8;
    const QString first = names.mid(0, mostNamed).join(", ");
    return names.size() > mostNamed ? ClassMenu::tr("%1 and %2 more").arg(first).arg(names.size() - mostNamed)
                                    : first;
}

QStringList programsIn(const HandIn& handIn) {
    QStringList ids;
    for (const HandIn::Entry& file : handIn.files) ids += handIn.programIdOf(file.path);
    return ids;
}

} // namespace

ClassMenu::ClassMenu(Workbook& workbook, CodePane& code, FileMenu& files, QWidget* window)
    : QMenu(tr("C&lass"), window), m_workbook(workbook), m_code(code), m_files(files) {
    addAction(tr("Change learner or folder…"), this, &ClassMenu::otherLearnerWanted)
        ->setObjectName("changeLearner");
    addAction(tr("Hand in…"), this, &ClassMenu::askForName)->setObjectName("handIn");
    addAction(tr("Bring my work from a hand-in…"), this, [this] {
        askForHandIn(tr("Bring my work from a hand-in"), std::bind_front(&ClassMenu::confirmImport, this));
    })->setObjectName("import");
    for (QAction* action : actions()) action->setEnabled(!workbook.isReadOnly());
    addSeparator();
    addAction(tr("Look at a hand-in…"), this, [this] {
        askForHandIn(tr("Look at a hand-in"), std::bind_front(&ClassMenu::handInChosen, this));
    })->setObjectName("lookAtHandIn");
    addAction(tr("Grade hand-ins…"), this, [this, window] {
        askForPaths(window, tr("Choose the hand-ins, or Moodle's ZIP"), QFileDialog::ExistingFiles,
                    fileFilter(tr("Hand-ins"), QString("*%1 *.zip").arg(HandIn::suffix)),
                    std::bind_front(&ClassMenu::askForChapters, this));
    })->setObjectName("grade");
    addAction(tr("Grade a folder of hand-ins…"), this, [this, window] {
        askForPaths(window, tr("Choose the folder that has the hand-ins"), QFileDialog::Directory, {},
                    std::bind_front(&ClassMenu::askForChapters, this));
    });
}

void ClassMenu::askForName() {
    askForText(parentWidget(), tr("Hand in"), tr("Your first name and surnames:"), m_workbook.learnerName(),
               std::bind_front(&ClassMenu::confirmName, this));
}

Result<void> ClassMenu::confirmName(const QString& name) {
    if (tidyName(name).isEmpty())
        return failure({}, tr("Write your name, so that the hand-in says whose it is:"));
    const QString own = m_workbook.learnerName();
    if (own.isEmpty() || identityOf(own) == identityOf(name))
        handIn(name);
    else
        askToConfirm(parentWidget(), tr("Whose is it?"),
                     tr("This is %1's work. Hand it in as %2, and give it that name from now on?\n\nIf it is "
                        "not yours, use “Class → Change learner or folder” first.")
                         .arg(own, tidyName(name)),
                     [this, name] { handIn(name); });
    return {};
}

void ClassMenu::handIn(const QString& name) {
    const QString fileName = tidyName(name).remove(QRegularExpression(R"([/\\:*?"<>|.])")) + HandIn::suffix;
    m_workbook.setLearnerName(name);
    m_code.reportIfFailed(m_workbook.collectWork().and_then([&](HandIn work) {
        work.name = tidyName(name);
        const QString names = namesOf(programsIn(work), m_workbook.course());
        const QString remark =
            names.isEmpty() ? tr("It has none of your code yet.") : tr("It has your work on: %1.").arg(names);
        return encodeHandIn(work, fileName).map([&](const QByteArray& bytes) {
            m_files.saveAs(tr("Hand in"), fileName, bytes, remark);
        });
    }));
}

void ClassMenu::announceContents(const HandIn& handIn) {
    const QString names = namesOf(programsIn(handIn), m_workbook.course());
    m_code.announce(Tone::News, names.isEmpty()
                                    ? tr("This hand-in has no code.")
                                    : tr("This hand-in has: %1. Own games are in the File menu.").arg(names));
}

void ClassMenu::askForHandIn(const QString& title, const std::function<void(const HandIn&)>& then) {
    askForPath(parentWidget(), title, QFileDialog::ExistingFile,
               fileFilter(tr("Hand-ins"), QString('*') + HandIn::suffix), [this, then](const QString& path) {
                   m_code.reportIfFailed(loadHandInOf(m_workbook.course().id, path).map(then));
               });
}

void ClassMenu::confirmImport(const HandIn& handIn) {
    const QString own = m_workbook.learnerName();
    if (own.isEmpty() || identityOf(own) == identityOf(handIn.name)) return import(handIn);
    askToConfirm(parentWidget(), tr("Whose is it?"),
                 tr("This hand-in is by %1, and you are %2. Mix it with your work?").arg(handIn.name, own),
                 [this, handIn] { import(handIn); });
}

void ClassMenu::import(const HandIn& handIn) {
    m_code.reportIfFailed(m_workbook.importWork(handIn).map([this](const Imported& imported) {
        QString news =
            imported.brought.isEmpty()
                ? tr("There was nothing new to bring.")
                : tr("Your work is here, on: %1.").arg(namesOf(imported.brought, m_workbook.course()));
        if (!imported.kept.isEmpty())
            news += ' ' +
                    tr("What you had here was newer, and stays, on: %1. The other version is in its history.")
                        .arg(namesOf(imported.kept, m_workbook.course()));
        m_code.announce(Tone::News, news);
    }));
}

void ClassMenu::askForChapters(const QStringList& paths) {
    askForText(parentWidget(), tr("Grade hand-ins"),
               tr("Which chapters? Write something like 1-5,8, or nothing for all."), {},
               [this, paths](const QString& chapters) -> Result<void> {
                   if (const auto chosen = chaptersIn(m_workbook.course(), chapters); !chosen)
                       return failure({}, chosen.error());
                   grade(paths, chapters);
                   return {};
               });
}

void ClassMenu::grade(const QStringList& paths, const QString& chapters) {
    const QString folder =
        QFileInfo(paths.front())
            .dir()
            .filePath(tr("grades") + QDateTime::currentDateTime().toString(" yyyy-MM-dd HH.mm.ss"));
    auto* command = new BackgroundCommand(
        m_workbook.course(),
        {"grade", "--chapters=" + chapters, "--html", folder, "--csv", folder + '/' + tr("marks") + ".csv"},
        paths, this);
    connect(command, &BackgroundCommand::finished, this,
            [this, folder](bool succeeded, const QString& complaint) {
                if (succeeded)
                    m_code.offerPage(
                        (tr("The report and the marks are in %1").arg(folder) + '\n' + complaint).trimmed(),
                        folder + "/index.html");
                else
                    m_code.announce(Tone::Trouble, complaint);
            });
    showProgressOf(command, parentWidget(), tr("Grading the hand-ins…"));
}

} // namespace cuaderno
