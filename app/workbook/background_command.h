// Runs one of Cuaderno's long commands in its own process, so that the window goes on working meanwhile.
#pragma once

#include "course/course.h"

#include <QProcess>

namespace cuaderno {

class BackgroundCommand : public QObject {
    Q_OBJECT

public:
    /// Destroying it cancels the command.
    BackgroundCommand(const Course& course, QStringList arguments, const QStringList& paths, QObject* parent);
    ~BackgroundCommand() override;

signals:
    void progressed(int done, int total);
    /// With the start of what it complained about, if anything.
    void finished(bool succeeded, const QString& complaint);

private:
    void readProgress();

    QProcess m_process;
};

} // namespace cuaderno
