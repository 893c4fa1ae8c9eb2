// What a game can write to its channel: decoded, taken into a run, explained and painted.
#include "explain/explanation.h"
#include "harness.h"
#include "protocol/encoding.h"
#include "render/frame_painter.h"
#include "session/run_state.h"
#include "session/value_tree.h"

#include <QPainter>

namespace cuaderno::fuzz {
namespace {

Frame sampleFrame() {
    Frame frame;
    frame.origins.resize(1);
    frame.paths = {{{1, 2}, {30, 40}, {5, 60}}};
    frame.images = {{2, 1, {0xFF00FF00, 0}}};
    frame.labels = {"año"};
    frame.texts = {"Puntos: 1"};
    for (const Layer layer : {Layer::Game, Layer::Timers}) {
        for (const Shape shape : {Shape::Rectangle, Shape::Ellipse, Shape::Path, Shape::Image, Shape::Label})
            frame.primitives.push_back({.shape = shape, .layer = layer, .bounds = {4, 4, 20, 10}});
    }
    return frame;
}

void paint(const Frame& frame) {
    QImage screen(320, 200, QImage::Format_RGB32);
    QPainter painter(&screen);
    paintFrame(painter, frame, Overlays(overlayLayers.begin(), overlayLayers.end()), {}, 1);
    primitiveAt(frame, {5, 5});
}

} // namespace

QByteArrayList seeds() {
    const Diagnostic fault{Severity::Error,
                           "null-pointer",
                           "message",
                           {"x"},
                           {"a.cpp", 1, 2},
                           {{{"a.cpp", 1, 1}, {"a.cpp", 1, 3}, "y"}},
                           {{"f", {"a.cpp", 2, 1}, "n = 1"}}};
    Report watched{.status = Status::Crashed, .output = "hola", .diagnostics = {fault}, .typing = "a"};
    watched.observations.variables.resize(4);
    watched.observations.variables[1].depth = 1;
    QByteArrayList bodies;
    for (const Message& message :
         {Message(Report{.picture = sampleFrame()}), Message(watched), Message(Jumped{7})})
        bodies += QByteArray::fromStdString(encode(message).substr(headerBytes));
    return bodies;
}

void tryInput(const QByteArray& bytes) {
    const auto message = decode(bytes.toStdString());
    const auto* report = message ? std::get_if<Report>(&*message) : nullptr;
    if (!report) return;
    RunState run;
    run.add(*report, {{{"a.cpp", "int año;\r\nint main() {}"}}, {}});
    for (const Diagnostic& diagnostic : run.diagnostics)
        require(!describe(diagnostic).isEmpty(), "every diagnostic is explained");
    const std::vector<ValueNode> variables = treeOf(run.variables);
    for (const ValueNode& variable : variables) variable.shownText();
    jsonOf(variables);
    if (run.picture) paint(*run.picture);
}

} // namespace cuaderno::fuzz
