#include "ui/styled_text.h"

namespace cuaderno {

StyledText::StyledText(const char* objectName, const QString& accessibleName) {
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setOpenLinks(false);
    document()->setDocumentMargin(10);
}

void StyledText::setTheme(const Theme& theme) {
    setFont(theme.textFont());
    document()->setDefaultStyleSheet(theme.textStyleSheet());
    setHtml(m_html);
}

void StyledText::showHtml(const QString& html) {
    m_html = html;
    setHtml(html);
}

} // namespace cuaderno
