// What every kind of page in the site is made with. Any thread may call these.
#pragma once

#include "course/course.h"

#include <QVariantMap>

namespace cuaderno {

/// For a template: its slug, number, title, part and minutes.
QVariantMap summaryOf(const Chapter& chapter);
/// `main` inside the frame that every page has. `path` is the page's own, in the site.
QByteArray framedPage(const Course& course, const QString& path, const QString& title, const QString& main,
                      bool isPlayable = false);
QString plainTextOf(const QString& html);

} // namespace cuaderno
