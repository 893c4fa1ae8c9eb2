// Read-only HTML in the theme's style. Its links are its owner's to follow.
#pragma once

#include "ui/theme.h"

#include <QTextBrowser>

namespace cuaderno {

class StyledText : public QTextBrowser {
    Q_OBJECT

public:
    StyledText(const char* objectName, const QString& accessibleName);

    void setTheme(const Theme& theme);
    void showHtml(const QString& html);

private:
    QString m_html;
};

} // namespace cuaderno
