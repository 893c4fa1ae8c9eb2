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
    connect(&m_watcher, &FileWatcher::changed, this, &CoursePreview::noticeChange);
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::seconds(1));
    connect(&m_retry, &QTimer::timeout, this, &CoursePreview::reload);
    watch();
}

QStringList CoursePreview::filesInSight() const {
    const Course& course = m_workbook.course();
    QStringList files{course.manifestFile(), course.glossaryFile()};
    if (const Page* page = m_workbook.page()) {
        files << demoFileOf(page->programFile)
              << pathsOf(m_workbook.material().program, QFileInfo(page->programFile).dir());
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

void CoursePreview::noticeChange() {
    if (datesOf(filesInSight()) == m_seen) return;
    m_problem.reset();
    reload();
}

void CoursePreview::reload() {
    m_retry.stop();
    const auto course = loadCourse(m_workbook.course().folder);
    if (!course) m_retry.start();
    const auto shown = course.and_then([this](const Course& read) { return m_workbook.replaceCourse(read); });
    watch();
    if (!shown && std::exchange(m_problem, shown.error()) != shown.error()) emit failed(shown.error());
}

} // namespace cuaderno
