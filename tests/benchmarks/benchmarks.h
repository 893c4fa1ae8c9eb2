// The benchmarks, and what they share. docs/performance.md has their methods and figures.
#pragma once

#include "course/course.h"

#include <functional>

namespace cuaderno::benchmark {

void reload(const QList<const Chapter*>& chapters);
void grading(const Course& course);
void exporting(const Course& course);
void memory(const Course& course, const QList<const Chapter*>& chapters);

double millisecondsFor(const std::function<void()>& work);
double medianOf(std::vector<double> values);
/// Ends the benchmark unless the program succeeds. Returns its output.
QString run(const QString& program, const QStringList& arguments);
QString runCuaderno(const QStringList& arguments);
void write(const QString& path, const QByteArray& bytes);

} // namespace cuaderno::benchmark
