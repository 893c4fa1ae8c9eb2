#include "cli/run_report.h"

#include "cli/command_line.h"
#include "explain/explanation.h"
#include "session/value_tree.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cuaderno::cli {
namespace {

QJsonObject jsonOfDiagnostic(const Diagnostic& diagnostic) {
    QJsonArray stack;
    for (const Call& call : diagnostic.stack)
        stack += QJsonObject{{"function", QString::fromStdString(call.function)},
                             {"file", QString::fromStdString(call.location.file)},
                             {"line", call.location.line},
                             {"values", QString::fromStdString(call.values)}};
    return {{"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
            {"id", QString::fromStdString(diagnostic.id)},
            {"file", QString::fromStdString(diagnostic.location.file)},
            {"line", diagnostic.location.line},
            {"column", diagnostic.location.column},
            {"message", QString::fromStdString(diagnostic.message)},
            {"explanation", explain(diagnostic)},
            {"stack", stack}};
}

QString summaryOf(const RunState& run) {
    if (run.status == Status::CompileError) return QObject::tr("The program does not compile.");
    if (run.status == Status::Running)
        return QObject::tr("The program is still running at frame %1.").arg(run.frame);
    if (run.status == Status::Finished) return QObject::tr("The program ended at frame %1.").arg(run.frame);
    return QObject::tr("The program failed at frame %1.").arg(run.frame);
}

} // namespace

void printAsJson(const RunState& run, bool withVariables) {
    const Frame blank;
    const Frame& picture = run.picture ? *run.picture : blank;
    QJsonArray texts;
    for (const std::string& text : picture.texts) texts += QString::fromStdString(text);
    QJsonObject overlays;
    for (const Layer layer : overlayLayers) overlays[nameOf(layer)] = picture.count(layer);
    QJsonArray diagnostics;
    for (const Diagnostic& diagnostic : run.diagnostics) diagnostics += jsonOfDiagnostic(diagnostic);

    QJsonObject report{{"status", nameOf(run.status)},
                       {"frame", run.frame},
                       {"texts", texts},
                       {"console", QString::fromStdString(run.console)},
                       {"overlays", overlays},
                       {"diagnostics", diagnostics}};
    if (withVariables) report["variables"] = jsonOf(treeOf(run.variables));
    printOut(QJsonDocument(report).toJson(QJsonDocument::Compact) + '\n');
}

void printAsText(const RunState& run, bool withVariables) {
    printOut(QByteArray::fromStdString(run.console));
    if (withVariables) printOut(QJsonDocument(jsonOf(treeOf(run.variables))).toJson());
    for (const Diagnostic& diagnostic : run.diagnostics) printError(describe(diagnostic));
    printError(summaryOf(run));
}

} // namespace cuaderno::cli
