#include "cli/run_report.h"

#include "cli/command_line.h"
#include "explain/explanation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cuaderno::cli {
namespace {

QJsonObject jsonOf(const Diagnostic& diagnostic) {
    return {{"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
            {"id", QString::fromStdString(diagnostic.id)},
            {"file", QString::fromStdString(diagnostic.location.file)},
            {"line", diagnostic.location.line},
            {"column", diagnostic.location.column},
            {"message", QString::fromStdString(diagnostic.message)},
            {"explanation", explain(diagnostic)}};
}

QString summaryOf(const RunState& run) {
    if (run.status == Status::CompileError) return QObject::tr("The program does not compile.");
    if (run.status == Status::Running)
        return QObject::tr("The program is still running at frame %1.").arg(run.frame);
    if (run.status == Status::Finished) return QObject::tr("The program ended at frame %1.").arg(run.frame);
    return QObject::tr("The program failed at frame %1.").arg(run.frame);
}

} // namespace

void printAsJson(const RunState& run) {
    const Frame blank;
    const Frame& picture = run.picture ? *run.picture : blank;
    QJsonArray texts;
    for (const std::string& text : picture.texts) texts += QString::fromStdString(text);
    QJsonObject overlays;
    for (const Layer layer : overlayLayers) overlays[nameOf(layer)] = picture.count(layer);
    QJsonArray diagnostics;
    for (const Diagnostic& diagnostic : run.diagnostics) diagnostics += jsonOf(diagnostic);

    const QJsonObject report{{"status", nameOf(run.status)},
                             {"frame", run.frame},
                             {"texts", texts},
                             {"console", QString::fromStdString(run.console)},
                             {"overlays", overlays},
                             {"diagnostics", diagnostics}};
    printOut(QJsonDocument(report).toJson(QJsonDocument::Compact) + '\n');
}

void printAsText(const RunState& run) {
    printOut(QByteArray::fromStdString(run.console));
    for (const Diagnostic& diagnostic : run.diagnostics) printError(describe(diagnostic));
    printError(summaryOf(run));
}

} // namespace cuaderno::cli
