// Declarations with their comments: the same ones that Doxygen reads.
#pragma once

#include "protocol/assistance.h"
#include "ui/styled_text.h"

namespace cuaderno {

QString htmlOf(const std::vector<Symbol>& symbols);

class HelpView : public StyledText {
    Q_OBJECT

public:
    HelpView();
};

} // namespace cuaderno
