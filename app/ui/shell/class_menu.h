// The Class menu: who is working, handing in, and the teacher's side of that.
#pragma once

#include "ui/shell/file_menu.h"
#include "workspace/hand_in.h"

namespace cuaderno {

class ClassMenu : public QMenu {
    Q_OBJECT

public:
    ClassMenu(Workbook& workbook, CodePane& code, FileMenu& files, QWidget* window);

    void announceContents(const HandIn& handIn);

signals:
    void otherLearnerWanted();
    void handInChosen(const cuaderno::HandIn& handIn);

private:
    void askForName();
    Result<void> confirmName(const QString& name);
    void handIn(const QString& name);
    void askForHandIn(const QString& title, const std::function<void(const HandIn&)>& then);
    void confirmImport(const HandIn& handIn);
    void import(const HandIn& handIn);
    void askForChapters(const QStringList& paths);
    void grade(const QStringList& paths, const QString& chapters);

    Workbook& m_workbook;
    CodePane& m_code;
    FileMenu& m_files;
};

} // namespace cuaderno
