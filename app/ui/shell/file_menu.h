// The File menu: everything that asks for a file or a folder.
#pragma once

#include "ui/code/code_pane.h"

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
    void openFile();

    void loadGame();
    void exportSite();
    void exportGame();
    void runExport(const QStringList& arguments, const QString& destination, const QString& news,
                   const QString& page);

    Workbook& m_workbook;
    CodePane& m_code;
};

} // namespace cuaderno
