// The whole glossary, in a window of its own.
#pragma once

#include "course/course.h"
#include "ui/styled_text.h"

namespace cuaderno {

class GlossaryView : public StyledText {
    Q_OBJECT

public:
    GlossaryView(const Course& course, QWidget* window);

    /// From the top if `term` is null.
    void open(const Term* term);

signals:
    void pageChosen(const QString& slug);

private:
    const Course& m_course;
};

} // namespace cuaderno
