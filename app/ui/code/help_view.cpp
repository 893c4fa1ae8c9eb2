#include "ui/code/help_view.h"

#include "course/markup.h"
#include "course/tokens.h"

#include <QRegularExpression>

namespace cuaderno {

QString htmlOf(const std::vector<Symbol>& symbols) {
    static const QRegularExpression code("`([^`]+)`");
    QVariantList entries;
    for (const Symbol& symbol : symbols)
        entries += QVariantMap{
            {"declaration", highlightedLines(QString::fromStdString(symbol.declaration)).join(' ')},
            {"comment",
             QString::fromStdString(symbol.documentation).toHtmlEscaped().replace(code, "<code>\\1</code>")}};
    return Markup(":/ui/help.html").fill({{"symbols", entries}});
}

HelpView::HelpView() : StyledText("help", tr("Help")) {
    showHtml(tr("Put the caret on a name and press F1 to read what it does. Anywhere else, F1 lists all of "
                "juego.h."));
}

} // namespace cuaderno
