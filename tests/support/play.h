// Runs programs through the real compiler and runner.
#pragma once

#include "session/session.h"
#include "support/environment.h"

namespace cuaderno::test {

/// A program of one file, "a.cpp".
Program programOf(const QString& source);
/// A game with `body` in its loop and `before` ahead of it, both inside main.
QString gameWith(const QString& body, const QString& before = {});
Recording recordingOf(const QString& text);

/// The session's answer, once it has one.
RunState settle(const Session& session);
RunState play(const Program& program, int frames, const Recording& recording = {});
RunState play(const QString& source, int frames = 1, const QString& recording = {});

QStringList textsOf(const RunState& run);
/// The first diagnostic's id, or nothing.
QString firstIdOf(const RunState& run);
/// The status and every diagnostic, for a failure's message.
QByteArray accountOf(const RunState& run);

} // namespace cuaderno::test
