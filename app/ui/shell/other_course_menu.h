// Offers Cuaderno's own course, those opened before, and any other folder.
#pragma once

#include "course/course.h"

#include <QMenu>

namespace cuaderno {

class OtherCourseMenu : public QMenu {
    Q_OBJECT

public:
    /// `open` must outlive it.
    OtherCourseMenu(const Course& open, QWidget* window);

signals:
    void chosen(const QString& folder);

private:
    void fill();

    const Course& m_open;
};

} // namespace cuaderno
