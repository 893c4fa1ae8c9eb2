// Runs the real `cuaderno` executable.
#pragma once

#include "support/environment.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace cuaderno::test {

class Command : public QProcess {
public:
    using Variables = std::map<QString, QString>;

    /// It has no display. `beforeExec` runs in the child.
    explicit Command(const QStringList& arguments, const std::function<void()>& beforeExec = {},
                     const Variables& variables = {});
    ~Command() override;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;

    /// Waits for it to end.
    int status();
    QString errors();
    /// Waits for the next line of its output.
    QJsonObject nextJson();
};

} // namespace cuaderno::test
