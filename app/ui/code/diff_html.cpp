#include "ui/code/diff_html.h"

#include "course/diff_rows.h"
#include "course/markup.h"

#include <QObject>

namespace cuaderno {

QString diffHtml(const QString& earlier, const QString& later) {
    return Markup(":/ui/changes.html")
        .fill("diff",
              {{"lines", diffRows(earlier, later)}, {"nothing", QObject::tr("There are no differences.")}});
}

} // namespace cuaderno
