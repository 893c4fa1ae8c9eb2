#include "ui/shell/other_course_menu.h"

#include "files/installation.h"
#include "ui/controls.h"
#include "ui/dialogs.h"
#include "ui/shell/recent_folders.h"

namespace cuaderno {

constexpr auto coursesKey = "courses";

OtherCourseMenu::OtherCourseMenu(const Course& open, QWidget* window)
    : QMenu(tr("Open another course"), window), m_open(open) {
    if (QDir(open.folder) != QDir(ownCourseFolder())) rememberFolder(coursesKey, open.folder);
    connect(this, &QMenu::aboutToShow, this, &OtherCourseMenu::fill);
}

void OtherCourseMenu::fill() {
    clear();
    const auto offer = [this](const QString& text, const QString& folder) {
        if (!QFileInfo::exists(folder)) return;
        QAction* action = addAction(menuText(text), this, [this, folder] { emit chosen(folder); });
        action->setEnabled(QDir(folder) != QDir(m_open.folder));
    };
    offer(tr("Cuaderno's own course"), ownCourseFolder());
    for (const QString& folder : recentFolders(coursesKey)) offer(folder, folder);
    addSeparator();
    addAction(tr("Choose its folder…"), this, [this] {
        askForPath(parentWidget(), tr("Choose the course's folder"), QFileDialog::Directory, {},
                   std::bind_front(&OtherCourseMenu::chosen, this));
    });
}

} // namespace cuaderno
