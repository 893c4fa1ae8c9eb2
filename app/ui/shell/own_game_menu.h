// The part of the File menu that starts the learner's own games and adds files to a program.
#pragma once

#include "ui/code/code_pane.h"

#include <QMenu>

namespace cuaderno {

class OwnGameMenu : public QMenu {
    Q_OBJECT

public:
    OwnGameMenu(Workbook& workbook, CodePane& code, QWidget* window);

    void askForNewGame();
    void askForNewHeader();
    void addPicture(const QString& path);

private:
    Result<void> addHeader(QString name);
    void listGames();

    Workbook& m_workbook;
    CodePane& m_code;
};

} // namespace cuaderno
