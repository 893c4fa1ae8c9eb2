#include "ui/shell/file_menu.h"

#include "files/file_io.h"
#include "ui/shell/own_game_menu.h"

#include <QDesktopServices>

namespace cuaderno {

using Tone = GameNotice::Tone;

FileMenu::FileMenu(Workbook& workbook, CodePane& code, QWidget* window)
    : QMenu(tr("&File"), window), m_workbook(workbook), m_code(code), m_openSite(tr("Open it")) {
    auto* games = new OwnGameMenu(workbook, code, window);
    addAction(tr("New game…"), QKeySequence::New, games, &OwnGameMenu::askForNewGame);
    addMenu(games);
    addAction(tr("Open a program…"), QKeySequence::Open, this, &FileMenu::openFile);
    addSeparator();
    addAction(tr("Add a code file…"), games, &OwnGameMenu::askForNewHeader)->setObjectName("addHeader");
    addAction(tr("Add a picture…"), this, [this, games] {
        ask(tr("Add a picture"), QFileDialog::ExistingFile, QDir::homePath(), "*.png",
            [games](const QString& path) { games->addPicture(path); });
    })->setObjectName("addPicture");
    addSeparator();
    addAction(tr("Save"), QKeySequence::Save, &workbook, &Workbook::saveAll);
    addAction(tr("Save a copy…"), this, &FileMenu::saveCopy);
    addAction(tr("Show my program's folder"), this, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(m_workbook.document()->path()).path()));
    });
    addSeparator();
    addAction(code.restoreAction());
    addAction(tr("Recover a backup…"), this, &FileMenu::recoverBackup)->setObjectName("recover");
    addSeparator();
    addAction(tr("Save the recording…"), this, [this] {
        saveAs(tr("Save the recording"), QFileInfo(m_workbook.document()->path()).completeBaseName() + ".rec",
               formatRecording(m_workbook.playback().recording()).toUtf8());
    })->setObjectName("saveRecording");
    addAction(tr("Load a recording…"), this, &FileMenu::loadGame)->setObjectName("loadRecording");
    addSeparator();
    QAction* exporting = addAction(tr("Export the course as a web site…"), this, &FileMenu::exportSite);
    exporting->setObjectName("export");
    addSeparator();
    addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, window, &QWidget::close);

    connect(&m_export, &SiteExport::started, this, [this, exporting] {
        exporting->setEnabled(false);
        m_code.announce(Tone::News, tr("Exporting the course…"));
    });
    connect(&m_export, &SiteExport::finished, this, [this, exporting](bool succeeded, const QString& said) {
        exporting->setEnabled(true);
        m_code.announce(succeeded ? Tone::News : Tone::Trouble, said, succeeded ? &m_openSite : nullptr);
    });
    connect(&m_openSite, &QAction::triggered, this, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(m_openSite.data().toString() + "/index.html"));
    });
}

QFileDialog* FileMenu::ask(const QString& title, QFileDialog::FileMode mode, const QString& folder,
                           const QString& pattern, Callback then) {
    auto* dialog = new QFileDialog(parentWidget(), title, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    if (mode == QFileDialog::AnyFile) dialog->setAcceptMode(QFileDialog::AcceptSave);
    if (!pattern.isEmpty()) dialog->setNameFilters({pattern, tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, std::move(then));
    dialog->open();
    return dialog;
}

void FileMenu::openFile() {
    ask(tr("Open a program"), QFileDialog::ExistingFile, QDir::homePath(), "*.cpp *.cc *.c",
        [this](const QString& path) { reportIfFailed(m_workbook.openFile(path)); });
}

void FileMenu::saveCopy() {
    saveAs(tr("Save a copy"), QFileInfo(m_code.document().path()).fileName(),
           m_code.document().text().toUtf8());
}

void FileMenu::saveAs(const QString& title, const QString& suggestedName, const QByteArray& bytes) {
    const QString suffix = QFileInfo(suggestedName).suffix();
    QFileDialog* dialog =
        ask(title, QFileDialog::AnyFile, QDir::homePath(), "*." + suffix, [this, bytes](const QString& path) {
            reportIfFailed(m_workbook.course().owns(path)
                               ? failure(path, tr("choose a folder outside the course"))
                               : writeAtomically(path, bytes));
        });
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suggestedName);
}

void FileMenu::loadGame() {
    ask(tr("Load a recording"), QFileDialog::ExistingFile, QDir::homePath(), "*.rec",
        [this](const QString& path) {
            reportIfFailed(loadRecording(path).map(
                [this](const Recording& recording) { m_workbook.playback().load(recording); }));
        });
}

void FileMenu::recoverBackup() {
    const QString folder = m_code.document().backupFolder();
    if (!QFileInfo::exists(folder))
        return m_code.announce(Tone::News,
                               tr("This program has no backups yet. One is made each time you restore it."));
    ask(tr("Recover a backup"), QFileDialog::ExistingFile, folder, {}, [this](const QString& path) {
        reportIfFailed(readText(path, limits::sourceBytes).map([this](const QString& text) {
            m_code.replaceText(text, tr("The backup is now your program."));
        }));
    });
}

void FileMenu::exportSite() {
    ask(tr("Choose a folder for the web site"), QFileDialog::Directory, QDir::homePath(), {},
        [this](const QString& parent) {
            const QString folder = SiteExport::destinationIn(parent, m_workbook.course());
            m_openSite.setData(folder);
            m_export.start(m_workbook.course(), folder);
        });
}

void FileMenu::reportIfFailed(const Result<void>& outcome) {
    if (!outcome) m_code.announce(Tone::Trouble, outcome.error().text());
}

} // namespace cuaderno
