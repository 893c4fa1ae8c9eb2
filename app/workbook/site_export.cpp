#include "workbook/site_export.h"

#include "sandbox/process.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace cuaderno {

SiteExport::SiteExport() {
    m_process.setChildProcessModifier([parent = static_cast<pid_t>(QCoreApplication::applicationPid())] {
        sandbox::dieWithParent(parent);
    });
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        const bool succeeded = status == QProcess::NormalExit && code == 0;
        const QString said = succeeded ? m_process.readAllStandardOutput() : m_process.readAllStandardError();
        emit finished(succeeded,
                      said.isEmpty() ? m_process.errorString() : said.section('\n', 0, 4).trimmed());
    });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) emit finished(false, m_process.errorString());
    });
}

SiteExport::~SiteExport() {
    m_process.disconnect(this);
    m_process.close();
}

QString SiteExport::destinationIn(const QString& folder, const Course& course) {
    const QDir chosen(folder);
    return chosen.isEmpty() || chosen.exists("estilo.css") ? folder : chosen.filePath(course.id + "-web");
}

void SiteExport::start(const Course& course, const QString& folder) {
    emit started();
    const QString language = QLocale().language() == QLocale::Spanish ? "es" : "en";
    m_process.start(QCoreApplication::applicationDirPath() + "/cuaderno",
                    {"export", "--course", course.folder, "--lang", language, "--", folder});
}

} // namespace cuaderno
