// «Cambios del capítulo»: this step against the one before it, and the learner's version against the
// original.
#pragma once

#include "ui/styled_text.h"
#include "workbook/workbook.h"

namespace cuaderno {

class ChangesView : public StyledText {
    Q_OBJECT

public:
    explicit ChangesView(const Workbook& workbook);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fill();

    const Workbook& m_workbook;
    qsizetype m_choice = 0;
};

} // namespace cuaderno
