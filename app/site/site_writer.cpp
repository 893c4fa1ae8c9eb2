#include "site/site_writer.h"

#include "files/file_io.h"
#include "sandbox/process.h"

#include <QDir>
#include <QScopeGuard>
#include <QtConcurrent>

#include <filesystem>
#include <xxhash.h>

namespace cuaderno {
namespace {

/// A line for each file that an export wrote: its hash, a space and its path.
constexpr auto ledgerName = ".cuaderno-export";
/// The new files wait here until all have been written.
constexpr auto stagingName = ".cuaderno-export-nuevo";
/// A course's site has it, and a class's report does not.
constexpr auto markOfCourse = "referencia/index.html";

QString ledgerLine(const QString& path, const QByteArray& bytes) {
    return QString::number(XXH3_64bits(bytes.constData(), static_cast<std::size_t>(bytes.size())), 16) + ' ' +
           path;
}

struct Change {
    QString path;
    QByteArray bytes;
    QString ledgerLine{};
    /// Where it waits; empty if the site already has it as it is.
    QString staged{};
};

class Writer {
public:
    explicit Writer(const QString& folder)
        : m_root(QDir(folder).absolutePath() + '/'),
          m_earlier(readText(m_root + ledgerName).value_or(QString()).split('\n', Qt::SkipEmptyParts)),
          m_ours(m_earlier.begin(), m_earlier.end()) {}

    Result<void> write(const SiteFiles& files) const {
        const bool wasCourse = std::ranges::any_of(
            m_earlier, [](const QString& line) { return line.section(' ', 1) == markOfCourse; });
        if (!m_earlier.isEmpty() && wasCourse != files.contains(markOfCourse))
            return failure(
                m_root,
                QObject::tr("a course's site and a class's report cannot share a folder; choose another"));
        QDir staging(m_root + stagingName);
        if (QFileInfo(staging.path()).isSymLink()) return notOursToOverwrite(staging.path());
        if (!staging.removeRecursively() || !staging.mkpath(staging.path()))
            return failure(m_root, QObject::tr("its folder cannot be created"));
        const auto tidyUp = qScopeGuard([&] { staging.removeRecursively(); });

        QList<Change> changes;
        for (const auto& [path, bytes] : files.asKeyValueRange())
            changes += {path, bytes, {}, m_root + stagingName + '/' + QString::number(changes.size())};
        QMutex lock;
        std::optional<FileProblem> problem;
        QtConcurrent::blockingMap(changes, [&](Change& change) {
            if (const auto staged = stage(change); !staged) {
                const QMutexLocker alone(&lock);
                problem = staged.error();
            }
        });
        if (problem) return tl::unexpected(*problem);
        QStringList current;
        QSet<QString> folders;
        for (const Change& change : std::as_const(changes)) {
            current += change.ledgerLine;
            if (!change.staged.isEmpty()) folders += QFileInfo(m_root + change.path).path();
        }
        for (const QString& folder : std::as_const(folders)) {
            if (!isInside(folder, m_root) || !QDir().mkpath(folder)) return notOursToOverwrite(folder);
        }
        return commit(changes, current, files);
    }

private:
    Result<void> stage(Change& change) const {
        change.ledgerLine = ledgerLine(change.path, change.bytes);
        if (QFileInfo::exists(m_root + change.path)) {
            const auto present = readBytes(m_root + change.path, std::numeric_limits<int>::max());
            if (present == change.bytes) {
                change.staged.clear();
                return {};
            }
            if (!present || !m_ours.contains(ledgerLine(change.path, *present)))
                return notOursToOverwrite(m_root + change.path);
        }
        QFile file(change.staged);
        if (file.open(QIODevice::WriteOnly) && file.write(change.bytes) == change.bytes.size() &&
            file.flush())
            return {};
        return cannotWrite(m_root + change.path, file.errorString());
    }

    Result<void> commit(const QList<Change>& changes, const QStringList& current,
                        const SiteFiles& files) const {
        const sandbox::Uninterrupted scope;
        // Both versions are listed meanwhile, so that an export that loses power can be run again.
        if (auto saved = writeAtomically(m_root + ledgerName, (m_earlier + current).join('\n').toUtf8());
            !saved)
            return saved;
        for (const Change& change : changes) {
            std::error_code error;
            if (!change.staged.isEmpty())
                std::filesystem::rename(change.staged.toStdString(), (m_root + change.path).toStdString(),
                                        error);
            if (error) return cannotWrite(m_root + change.path, error.message().c_str());
        }
        for (const QString& line : m_earlier) {
            const QString path = line.section(' ', 1);
            if (files.contains(path) || !isInside(m_root + path, m_root)) continue;
            if (const auto bytes = readBytes(m_root + path); bytes && ledgerLine(path, *bytes) == line)
                QFile::remove(m_root + path);
        }
        return writeAtomically(m_root + ledgerName, current.join('\n').toUtf8());
    }

    QString m_root;
    QStringList m_earlier;
    QSet<QString> m_ours;
};

} // namespace

Result<void> writeSite(const SiteFiles& files, const QString& folder) {
    return Writer(folder).write(files);
}

tl::unexpected<FileProblem> notOursToOverwrite(const QString& path) {
    return failure(path, QObject::tr("exporting would overwrite this file, which Cuaderno did "
                                     "not write; move it or choose another folder"));
}

} // namespace cuaderno
