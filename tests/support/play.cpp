#include "support/play.h"

#include "explain/explanation.h"

namespace cuaderno::test {

Program programOf(const QString& source) {
    return {{{"a.cpp", source.toStdString()}}, {}};
}

QString gameWith(const QString& body, const QString& before) {
    return "#include <juego.h>\nint main() {\n" + before + "\nwhile (siguienteFotograma()) {\n" + body +
           "\n}\n}\n";
}

Recording recordingOf(const QString& text) {
    return parseRecording(text, "test.rec").value();
}

RunState settle(const Session& session) {
    if (!eventually([&] { return session.isSettled(); })) qFatal("the session never settled");
    return session.latest();
}

RunState play(const Program& program, int frames, const Recording& recording) {
    Session session;
    session.open(program, recording, frames);
    return settle(session);
}

RunState play(const QString& source, int frames, const QString& recording) {
    return play(programOf(source), frames, recordingOf(recording));
}

QStringList textsOf(const RunState& run) {
    if (!run.picture) return {accountOf(run)};
    QStringList texts;
    for (const std::string& text : run.picture->texts) texts += QString::fromStdString(text);
    return texts;
}

QString firstIdOf(const RunState& run) {
    return run.diagnostics.empty() ? QString() : QString::fromStdString(run.diagnostics.front().id);
}

QByteArray accountOf(const RunState& run) {
    QString account = nameOf(run.status);
    for (const Diagnostic& diagnostic : run.diagnostics)
        account += "\n[" + QString::fromStdString(diagnostic.id) + "] " + describe(diagnostic);
    return account.toUtf8();
}

} // namespace cuaderno::test
