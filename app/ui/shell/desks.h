// The application's windows, each with the workbook of one learner or of one hand-in.
#pragma once

#include "ui/shell/main_window.h"

#include <QTemporaryDir>

#include <list>

namespace cuaderno {

/// With neither, a workbook opens where it was left.
struct Opening {
    QString page{};
    QString file{};
};

/// The other course that was last chosen in a window, if it can still be read.
std::optional<Course> lastChosenCourse();

class Desks : public QObject {
    Q_OBJECT

public:
    /// `login` is the workspace that holds those of the people who share it.
    Desks(Course course, Workspace login);

    bool hasSeveralLearners() const;
    /// `previous` closes once someone has been chosen.
    void askWhoIsThere(const Opening& opening, QWidget* previous = nullptr);
    Result<void> open(const Workspace& workspace, const Opening& opening);
    /// Read-only, from a copy that goes with its window.
    Result<void> openHandIn(const HandIn& handIn);

private:
    struct Desk {
        std::unique_ptr<QTemporaryDir> copy;
        std::unique_ptr<Workbook> workbook;
        std::unique_ptr<MainWindow> window;
    };

    Result<void> changeCourse(const QString& folder, const Workspace& workspace);
    void show(Desk desk);

    Course m_course;
    Workspace m_login;
    std::list<Desk> m_desks;
};

} // namespace cuaderno
