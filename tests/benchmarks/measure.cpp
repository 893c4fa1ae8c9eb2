#include "measure.h"

#include "files/file_io.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTimer>

#include <cmath>
#include <cstdio>

namespace cuaderno::benchmark {
namespace {

/// By nearest rank.
double percentileOf(Times values, double fraction) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(std::ceil(fraction * static_cast<double>(values.size()))) - 1);
}

QString cellsOf(const Times& times) {
    if (times.empty()) return "|";
    return QString("%1 | %2").arg(medianOf(times), 0, 'f', 1).arg(percentileOf(times, 0.95), 0, 'f', 1);
}

void printLine(const QString& line) {
    std::puts(qUtf8Printable(line));
    std::fflush(stdout);
}

} // namespace

double millisecondsFor(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianOf(Times values) {
    return percentileOf(std::move(values), 0.5);
}

double printRow(const QString& what, const QString& input, const Times& ours, const QString& peer,
                const Times& theirs) {
    const double ratio = theirs.empty() ? NAN : medianOf(theirs) / medianOf(ours);
    printLine(QString("| %1 | %2 | %3 | %4 | %5 | %6 |")
                  .arg(what, input, cellsOf(ours), peer, cellsOf(theirs),
                       theirs.empty() ? "" : QString::number(ratio, 'f', 2) + "×"));
    return ratio;
}

void printFigure(const QString& what, const QString& input, const QString& figure) {
    printLine(QString("| %1 | %2 | | | | | | %3 |").arg(what, input, figure));
}

double geometricMeanOf(const std::vector<double>& ratios) {
    double logSum = 0;
    for (const double ratio : ratios) logSum += std::log(ratio);
    return std::exp(logSum / static_cast<double>(ratios.size()));
}

QString run(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0)
        qFatal("%s failed. %s", qUtf8Printable(program), process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

QString runCuaderno(const QStringList& arguments) {
    return run(pathOfBuilt("cuaderno"), arguments);
}

QString pathOfBuilt(const QString& program) {
    return QCoreApplication::applicationDirPath() + '/' + program;
}

void write(const QString& path, const QByteArray& bytes) {
    if (!writeAtomically(path, bytes)) qFatal("cannot write %s", qUtf8Printable(path));
}

} // namespace cuaderno::benchmark
