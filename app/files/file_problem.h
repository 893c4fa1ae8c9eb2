// Why a file could not be read, understood or written.
#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace cuaderno {

struct FileProblem {
    QString file;
    int line = 0; ///< 0 when it concerns the whole file.
    QString cause;

    /// "file:line: cause", as compilers write it.
    QString text() const { return (line > 0 ? file + ':' + QString::number(line) : file) + ": " + cause; }
    bool operator==(const FileProblem&) const = default;
};

template <class Value>
using Result = tl::expected<Value, FileProblem>;

/// For long work.
using ProgressReporter = std::function<void(qsizetype done, qsizetype total)>;

inline tl::unexpected<FileProblem> failure(QString file, QString cause, int line = 0) {
    return tl::unexpected(FileProblem{std::move(file), line, std::move(cause)});
}

} // namespace cuaderno
