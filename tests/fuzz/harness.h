// What each fuzzer provides. harness.cpp joins it to libFuzzer.
#pragma once

#include <QByteArrayList>

namespace cuaderno::fuzz {

/// Good inputs to start from.
QByteArrayList seeds();
/// Treats the bytes as the application would. A sanitizer, or require(), reports what goes wrong.
void tryInput(const QByteArray& bytes);

void require(bool condition, const char* promise);
/// The files of the repository, under one of its folders, whose names match.
QByteArrayList filesLike(const QString& folder, const QString& pattern);
QString sourcePath(const QString& relative);

} // namespace cuaderno::fuzz
