// Timing things, and printing the times.
#pragma once

#include "support/environment.h"

#include <QStringList>

#include <functional>

namespace cuaderno::benchmark {

/// In milliseconds.
using Times = std::vector<double>;

double millisecondsFor(const std::function<void()>& work);
double medianOf(Times values);

/// A row of the table. Returns how many times quicker than the peer we are, by the medians.
double printRow(const QString& what, const QString& input, const Times& ours, const QString& peer = {},
                const Times& theirs = {});
/// A row whose figure is not a time.
void printFigure(const QString& what, const QString& input, const QString& figure);
double geometricMeanOf(const std::vector<double>& ratios);

using test::idleFor;

/// Ends the benchmark unless the program succeeds. Returns its output.
QString run(const QString& program, const QStringList& arguments);
QString runCuaderno(const QStringList& arguments);
QString pathOfBuilt(const QString& program);
void write(const QString& path, const QByteArray& bytes);

} // namespace cuaderno::benchmark
