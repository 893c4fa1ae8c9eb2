// The File menu: everything that asks for a file or a folder.
#pragma once

#include "ui/code/code_pane.h"
#include "workbook/site_export.h"

#include <QFileDialog>
#include <QMenu>

namespace cuaderno {

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Workbook& workbook, CodePane& code, QWidget* window);

    void saveCopy();
    /// Asks where to write these bytes.
    void saveAs(const QString& title, const QString& suggestedName, const QByteArray& bytes);

private:
    using Callback = std::function<void(const QString& path)>;

    QFileDialog* ask(const QString& title, QFileDialog::FileMode mode, const QString& folder,
                     const QString& pattern, Callback then);
    void openFile();
    void recoverBackup();
    void loadGame();
    void exportSite();
    void reportIfFailed(const Result<void>& outcome);

    Workbook& m_workbook;
    CodePane& m_code;
    SiteExport m_export;
    QAction m_openSite;
};

} // namespace cuaderno
