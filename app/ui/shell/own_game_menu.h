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
    using Attempt = std::function<Result<void>(const QString& name)>;

    /// Asks again, with the cause, until the attempt succeeds or the learner gives up.
    void askForName(const QString& title, const QString& prompt, const QString& suggestion,
                    const Attempt& attempt);
    Result<void> addHeader(QString name);
    void listGames();

    Workbook& m_workbook;
    CodePane& m_code;
};

} // namespace cuaderno
