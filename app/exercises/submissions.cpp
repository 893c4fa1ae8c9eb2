#include "exercises/submissions.h"

#include "files/file_io.h"
#include "files/source_text.h"

#include <QCollator>
#include <QDirIterator>
#include <QRegularExpression>

#include <quazip.h>
#include <quazipfile.h>

namespace cuaderno {
namespace {

/// Moodle starts each participant's folder, or file, with "Name_12345_assignsubmission_file". In a group
/// assignment the name is the group's, and the default group has no number.
QRegularExpressionMatch moodleMarkIn(const QString& path) {
    static const QRegularExpression mark(R"(([^/]+?)(?:_\d+)?_assignsubmission_)");
    return mark.match(path);
}

bool isHandInName(const QString& path) {
    return path.section('/', -1).contains(HandIn::suffix, Qt::CaseInsensitive);
}

/// Among the files of a folder or an archive. Whatever a learner uploaded gets an answer.
bool isMeantAsHandIn(const QString& path) {
    const QString name = path.section('/', -1);
    if (name.isEmpty() || name.startsWith('.')) return false;
    return isHandInName(path) || moodleMarkIn(path).hasMatch();
}

bool isArchive(const QString& path) {
    return path.endsWith(".zip", Qt::CaseInsensitive);
}

Result<QByteArray> readEntry(QuaZip& archive, const QString& source) {
    QuaZipFile entry(&archive);
    if (!entry.open(QIODevice::ReadOnly)) return failure(source, QObject::tr("it cannot be unpacked"));
    if (static_cast<std::size_t>(entry.usize()) > limits::handInBytes)
        return tooLarge(source, limits::handInBytes);
    QByteArray bytes = entry.read(entry.usize());
    entry.close(); // which is when its checksum is checked
    if (entry.getZipError() != UNZ_OK) return failure(source, QObject::tr("it cannot be unpacked"));
    return bytes;
}

class Tray {
public:
    explicit Tray(QString courseId) : m_courseId(std::move(courseId)) {}

    void addFile(const QString& path) {
        if (!hasRoomFor(1)) return;
        if (isArchive(path) && !moodleMarkIn(path).hasMatch()) return addArchive(path);
        add(path, readBytes(path, limits::handInBytes));
    }

    void addFolder(const QString& folder) {
        QStringList paths;
        for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            paths += file.next();
        paths.removeIf([](const QString& path) { return !isArchive(path) && !isMeantAsHandIn(path); });
        if (!hasRoomFor(paths.size())) return;
        paths.sort();
        for (const QString& path : std::as_const(paths)) addFile(path);
    }

    bool isOverfull() const { return m_isOverfull; }

    QList<Submission> sorted() const {
        QList<Submission> all;
        for (const auto& [learner, submission] : m_newest) {
            // Next to a good hand-in, a participant's other files are of no concern.
            const bool isAside = !submission.handIn && m_participants.contains(learner.first) &&
                                 !isHandInName(submission.source);
            if (!isAside) all += submission;
        }
        std::ranges::stable_sort(all, QCollator(), &Submission::name);
        return all;
    }

private:
    /// Asked before reading any of them.
    bool hasRoomFor(qsizetype handIns) {
        m_isOverfull = m_isOverfull || m_count + static_cast<std::size_t>(handIns) > limits::handIns;
        return !m_isOverfull;
    }

    void addArchive(const QString& path) {
        QuaZip archive(path);
        if (!archive.open(QuaZip::mdUnzip))
            return add(path, failure(path, QObject::tr("it cannot be unpacked")));
        const auto isMeant = [&](const QString& name) { return isMeantAsHandIn(path + '/' + name); };
        if (!hasRoomFor(std::ranges::count_if(archive.getFileNameList(), isMeant))) return;
        for (bool hasEntry = archive.goToFirstFile(); hasEntry && !m_isOverfull;
             hasEntry = archive.goToNextFile()) {
            const QString source = path + '/' + archive.getCurrentFileName();
            if (isMeantAsHandIn(source)) add(source, readEntry(archive, source));
        }
    }

    Result<HandIn> parse(const QByteArray& bytes, const QString& source) const {
        auto handIn = parseHandInOf(m_courseId, bytes, source);
        if (!handIn) return handIn;
        handIn->files.removeIf([this](const HandIn::Entry& file) {
            if (file.path.startsWith(Workspace::idOfOwnGame({}))) return !isSourceText(file.bytes);
            return !file.path.startsWith(Workspace::idOfExercise(m_courseId, {}));
        });
        return handIn;
    }

    void add(const QString& source, const Result<QByteArray>& bytes) {
        ++m_count;
        const auto moodle = moodleMarkIn(source);
        Submission added{moodle.hasMatch() ? moodle.captured(1) : QFileInfo(source).completeBaseName(),
                         source, bytes.and_then([&](const QByteArray& read) { return parse(read, source); })};
        if (!added.handIn) {
            m_newest.emplace(Learner{moodle.captured(), '/' + source}, added);
            return;
        }
        for (const HandIn::Entry& file : std::as_const(added.handIn->files))
            m_bytes += static_cast<std::size_t>(file.bytes.size());
        m_isOverfull = m_isOverfull || m_bytes > limits::gradedBytes;
        const QString learner = identityOf(added.handIn->name);
        added.hasAnothersName = moodle.hasMatch() && identityOf(added.name) != learner;
        added.name =
            added.hasAnothersName ? added.name + " («" + added.handIn->name + "»)" : added.handIn->name;
        if (moodle.hasMatch()) m_participants += moodle.captured();
        const auto [entry, isNew] = m_newest.emplace(Learner{moodle.captured(), learner}, added);
        if (isNew) return;
        Submission& kept = entry->second;
        if (added.handIn->made > kept.handIn->made) std::swap(kept, added);
        kept.superseded += added.superseded << added.source;
    }

    /// Moodle's mark for them, which tells namesakes apart, and their name.
    using Learner = std::pair<QString, QString>;

    QString m_courseId;
    std::map<Learner, Submission> m_newest;
    QSet<QString> m_participants;
    std::size_t m_count = 0;
    std::size_t m_bytes = 0;
    bool m_isOverfull = false;
};

} // namespace

Result<QList<Submission>> gatherSubmissions(const QStringList& paths, const QString& courseId) {
    Tray tray(courseId);
    for (const QString& path : paths) {
        if (!QFileInfo::exists(path)) return failure(path, QObject::tr("there is no such file"));
        if (QFileInfo(path).isDir())
            tray.addFolder(QDir::cleanPath(path));
        else
            tray.addFile(path);
        if (tray.isOverfull())
            return failure(
                path, QObject::tr("at most %1 hand-ins, with %2 MB of code and data, can be graded at once")
                          .arg(limits::handIns)
                          .arg(limits::gradedBytes / limits::mebibyte));
    }
    QList<Submission> all = tray.sorted();
    if (all.isEmpty())
        return failure(paths.join(", "), QObject::tr("there is no hand-in (%1) here").arg(HandIn::suffix));
    return all;
}

} // namespace cuaderno
