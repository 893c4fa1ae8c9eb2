#include "workbook/course_preview.h"

#include <QDirIterator>

namespace cuaderno {
namespace {

QMap<QString, QDateTime> datesOf(const QStringList& files) {
    QMap<QString, QDateTime> dates;
    for (const QString& file : files) dates[file] = QFileInfo(file).lastModified();
    return dates;
}

} // namespace

CoursePreview::CoursePreview(Workbook& workbook) : m_workbook(workbook) {
    connect(&workbook, &Workbook::opened, this, &CoursePreview::watch);
    connect(&m_watcher, &FileWatcher::changed, this, &CoursePreview::reload);
    watch();
}

QStringList CoursePreview::filesInSight() const {
    const Course& course = m_workbook.course();
    QStringList files{course.manifestFile(), course.glossaryFile()};
    // A new chapter's files may come after its entry in the manifest.
    for (const QFileInfo& folder : QDir(course.folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        files += folder.filePath();
    if (const Page* page = m_workbook.page()) {
        files << page->programFile << demoFileOf(page->programFile);
        const QString folder = QFileInfo(course.chapterOf(*page).textFile).path();
        for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            files += file.next();
    }
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files;
}

void CoursePreview::watch() {
    m_seen = datesOf(filesInSight());
    m_watcher.watch(m_seen.keys());
}

void CoursePreview::reload() {
    if (datesOf(filesInSight()) == m_seen) return;
    const auto shown = loadCourse(m_workbook.course().folder).and_then([this](const Course& course) {
        return m_workbook.replaceCourse(course);
    });
    watch();
    if (!shown) emit failed(shown.error());
}

} // namespace cuaderno
