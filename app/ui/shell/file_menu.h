// The File menu: opening, saving and exporting.
#pragma once

#include "ui/code/code_pane.h"

#include <QMenu>

namespace cuaderno {

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Workbook& workbook, CodePane& code, QWidget* window);

    void saveCopy();
    /// Asks where to write these bytes. `remark` is said once they are there.
    void saveAs(const QString& title, const QString& suggestedName, const QByteArray& bytes,
                const QString& remark = {});

private:
    void openFile();
    void askForRecording();
    void exportSite();
    void exportGame();
    void runExport(const QStringList& arguments, const QString& destination, const QString& news,
                   const QString& page);

    Workbook& m_workbook;
    CodePane& m_code;
};

} // namespace cuaderno
