// «¿Quién eres?»: picks a workspace among those of a shared login, or one on a USB stick or the network.
#pragma once

#include "ui/controls.h"
#include "workspace/workspace.h"

#include <QDialog>
#include <QListWidget>

namespace cuaderno {

class LearnerDialog : public QDialog {
    Q_OBJECT

public:
    /// It closes once `open` has succeeded with a choice.
    LearnerDialog(Workspace login, std::function<Result<void>(const Workspace&)> open, QWidget* parent);

    static bool hasChoices(const QString& loginFolder);

private:
    void addChoice(const QString& text, const QString& folder);
    void chooseCurrent();
    void askForName();
    void askForFolder();
    void askWhoUses(const QString& folder);
    void take(const Result<Workspace>& workspace);

    Workspace m_login;
    std::function<Result<void>(const Workspace&)> m_open;
    QListWidget* m_list = new QListWidget;
    QLabel* m_problem = plainLabel();
};

} // namespace cuaderno
