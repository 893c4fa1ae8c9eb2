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

QJsonObject jsonOfPrimitive(const Primitive& primitive, const Frame& frame) {
    const auto& [x, y, width, height] = primitive.bounds;
    QJsonObject json{{"shape", static_cast<int>(primitive.shape)},
                     {"layer", static_cast<int>(primitive.layer)},
                     {"stroke", static_cast<int>(primitive.stroke)},
                     {"color", qint64{primitive.color}},
                     {"bounds", QJsonArray{x, y, width, height}}};
    QJsonArray numbers;
    if (primitive.shape == Shape::Label)
        json["label"] = QString::fromStdString(frame.labels[primitive.content]);
    if (primitive.shape == Shape::Path) {
        for (const Point point : frame.paths[primitive.content]) numbers << point.x << point.y;
        json["points"] = numbers;
    }
    if (primitive.shape == Shape::Image) {
        for (const Argb pixel : frame.images[primitive.content].pixels) numbers += qint64{pixel};
        json["picture"] = QJsonObject{{"width", frame.images[primitive.content].width}, {"pixels", numbers}};
    }
    return json;
}

QString summaryOf(const RunState& run) {
    if (run.status == Status::CompileError) return QObject::tr("The program does not compile.");
    if (run.status == Status::Running)
        return QObject::tr("The program is still running at frame %1.").arg(run.frame);
    if (run.status == Status::Finished) return QObject::tr("The program ended at frame %1.").arg(run.frame);
    return QObject::tr("The program failed at frame %1.").arg(run.frame);
}

} // namespace

void printAsJson(const RunState& run, Extras extras) {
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
    if (extras.variables) report["variables"] = jsonOf(treeOf(run.variables));
    if (extras.draws) {
        QJsonArray draws;
        for (const Primitive& primitive : picture.primitives) draws += jsonOfPrimitive(primitive, picture);
        report["draws"] = draws;
    }
    printOut(QJsonDocument(report).toJson(QJsonDocument::Compact) + '\n');
}

void printAsText(const RunState& run, Extras extras) {
    printOut(QByteArray::fromStdString(run.console));
    if (extras.variables) printOut(QJsonDocument(jsonOf(treeOf(run.variables))).toJson());
    for (const Diagnostic& diagnostic : run.diagnostics) printError(describe(diagnostic));
    printError(summaryOf(run));
}

} // namespace cuaderno::cli
