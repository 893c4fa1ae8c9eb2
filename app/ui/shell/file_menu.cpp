#include "ui/shell/file_menu.h"

#include "files/file_io.h"
#include "ui/dialogs.h"
#include "ui/shell/own_game_menu.h"
#include "workbook/background_command.h"
#include "workspace/own_games.h"

#include <QDesktopServices>

namespace cuaderno {

using Tone = GameNotice::Tone;

FileMenu::FileMenu(Workbook& workbook, CodePane& code, QWidget* window)
    : QMenu(tr("&File"), window), m_workbook(workbook), m_code(code) {
    auto* games = new OwnGameMenu(workbook, code, window);
    QList<QAction*> editing;
    editing += addAction(tr("New game…"), QKeySequence::New, games,
                         [games] { games->askForNewGame(GameStart::Template); });
    QMenu* listings = addMenu(tr("New empty listing, to paste into"));
    editing += listings->menuAction();
    listings->addAction(tr("In C…"), games, [games] { games->askForNewGame(GameStart::EmptyC); })
        ->setObjectName("newC");
    listings->addAction(tr("In C++…"), games, [games] { games->askForNewGame(GameStart::EmptyCpp); })
        ->setObjectName("newCpp");
    addMenu(games);
    editing += addAction(tr("Open a program…"), QKeySequence::Open, this, &FileMenu::openFile);
    addSeparator();
    editing += addAction(tr("Add a code file…"), games, &OwnGameMenu::askForNewHeader);
    editing.back()->setObjectName("addHeader");
    editing += addAction(tr("Add pictures, sounds or data…"), this, [this, games] {
        askForPaths(parentWidget(), tr("Add pictures, sounds or data"), QFileDialog::ExistingFiles,
                    fileFilter(tr("Pictures, sounds and data"),
                               "*.png *.pcx *.bmp *.tga *.lbm *.wav *.voc *.mid *.dat *.txt"),
                    [games](const QStringList& paths) { games->addAssets(paths); });
    });
    editing.back()->setObjectName("addAssets");
    addSeparator();
    editing += addAction(tr("Save"), QKeySequence::Save, &workbook, &Workbook::saveAll);
    addAction(tr("Save a copy…"), this, &FileMenu::saveCopy);
    addAction(tr("Show my program's folder"), this, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(m_workbook.document()->path()).path()));
    });
    addSeparator();
    addAction(code.restoreAction());
    editing += addAction(tr("History of this file…"), &code, &CodePane::showHistory);
    editing.back()->setObjectName("history");
    addAction(code.encodingAction());
    addSeparator();
    addAction(tr("Save the recording…"), this, [this] {
        saveAs(tr("Save the recording"), QFileInfo(m_workbook.document()->path()).completeBaseName() + ".rec",
               formatRecording(m_workbook.playback().recording()).toUtf8());
    })->setObjectName("saveRecording");
    addAction(tr("Load a recording…"), this, &FileMenu::askForRecording)->setObjectName("loadRecording");
    addSeparator();
    addAction(tr("Export this game as a web page…"), this, &FileMenu::exportGame)
        ->setObjectName("exportGame");
    addAction(tr("Export the course as a web site…"), this, &FileMenu::exportSite)->setObjectName("export");
    addSeparator();
    addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, window, &QWidget::close);

    for (QAction* action : editing) action->setEnabled(!workbook.isReadOnly());
}

void FileMenu::openFile() {
    askForPath(parentWidget(), tr("Open a program"), QFileDialog::ExistingFile,
               fileFilter(tr("Programs in C and C++"), "*.cpp *.cc *.cxx *.c"),
               [this](const QString& path) { m_code.reportIfFailed(m_workbook.openFile(path)); });
}

void FileMenu::saveCopy() {
    saveAs(tr("Save a copy"), QFileInfo(m_code.document().path()).fileName(), m_code.document().bytes());
}

void FileMenu::saveAs(const QString& title, const QString& suggestedName, const QByteArray& bytes,
                      const QString& remark) {
    askWhereToSave(parentWidget(), title, suggestedName, [this, bytes, remark](const QString& path) {
        const auto saved =
            m_workbook.course().checkOutside(path).and_then([&] { return writeAtomically(path, bytes); });
        m_code.reportIfFailed(saved.map(
            [&] { m_code.announce(Tone::News, (tr("Saved as %1").arg(path) + '\n' + remark).trimmed()); }));
    });
}

void FileMenu::askForRecording() {
    askForPath(parentWidget(), tr("Load a recording"), QFileDialog::ExistingFile,
               fileFilter(tr("Recordings"), "*.rec"), [this](const QString& path) {
                   m_code.reportIfFailed(loadRecording(path).map(
                       [this](const Recording& recording) { m_workbook.playback().load(recording); }));
               });
}

void FileMenu::exportSite() {
    askForPath(parentWidget(), tr("Choose a folder for the web site"), QFileDialog::Directory, {},
               [this](const QString& chosen) {
                   const QDir parent(chosen);
                   const QString folder = parent.isEmpty() || parent.exists("referencia/index.html")
                                              ? chosen
                                              : parent.filePath(m_workbook.course().id + "-web");
                   runExport({"export"}, folder, tr("The site is ready, in %1").arg(folder),
                             folder + "/index.html");
               });
}

void FileMenu::exportGame() {
    m_workbook.saveAll();
    if (const auto problem = m_workbook.fileProblem()) return m_code.reportIfFailed(tl::unexpected(*problem));
    const QFileInfo program(m_workbook.document()->path());
    const QString name = m_workbook.page() ? program.dir().dirName() : nameOfGame(program);
    askWhereToSave(parentWidget(), tr("Export this game as a web page"), name + ".html",
                   [this, program](const QString& path) {
                       runExport({"export", "--game", program.filePath()}, path,
                                 tr("The game is ready, in %1").arg(path), path);
                   });
}

void FileMenu::runExport(const QStringList& arguments, const QString& destination, const QString& news,
                         const QString& page) {
    auto* command = new BackgroundCommand(m_workbook.course(), arguments, {destination}, this);
    connect(command, &BackgroundCommand::finished, this, [=, this](bool succeeded, const QString& complaint) {
        if (succeeded)
            m_code.offerPage((news + '\n' + complaint).trimmed(), page);
        else
            m_code.announce(Tone::Trouble, complaint);
    });
    showProgressOf(command, parentWidget(), tr("Exporting…"));
}

} // namespace cuaderno
