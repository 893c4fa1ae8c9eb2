// Runs `cuaderno export` in the background, so that the window goes on working meanwhile.
#pragma once

#include "course/course.h"

#include <QProcess>

namespace cuaderno {

class SiteExport : public QObject {
    Q_OBJECT

public:
    SiteExport();
    ~SiteExport() override;

    /// The folder itself if it is empty or already holds a site; otherwise a new one inside it.
    static QString destinationIn(const QString& folder, const Course& course);

    void start(const Course& course, const QString& folder);

signals:
    void started();
    void finished(bool succeeded, const QString& said);

private:
    QProcess m_process;
};

} // namespace cuaderno
