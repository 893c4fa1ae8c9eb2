// A program as one value: its sources and assets, as bytes.
#pragma once

#include "files/file_problem.h"
#include "protocol/messages.h"

#include <QDir>

namespace cuaderno {

struct Program {
    /// The first is the one that is compiled.
    std::vector<File> sources;
    std::vector<File> assets;
    /// For its `main`.
    std::vector<std::string> arguments{};
    bool operator==(const Program&) const = default;
};

/// The program made of `main` and of the files in `folder` that it names, directly or through those.
/// "nivel3.txt" counts as named by "nivel", so that a loop can build the name. Hidden files, links and
/// unknown types never count: a program sees nothing else of the folder that it happens to be in.
/// Names count in either case, as they did for a listing written on Windows, and so do the arguments.
Result<Program> gatherProgram(File main, const QDir& folder, const QStringList& arguments = {});

Result<Program> loadProgram(const QString& path, const QStringList& arguments = {});

/// The program with these files in place of its own of the same name, or beside them.
Program withFiles(Program program, const std::vector<File>& files);

Result<void> checkSourceSizes(const Program& program);

/// The assets that a game can draw.
std::vector<File> picturesOf(const Program& program);

/// Where the program's files are, if it was gathered from `folder`.
QStringList pathsOf(const Program& program, const QDir& folder);

} // namespace cuaderno
