#include "workspace/hand_in.h"

#include "files/file_io.h"
#include "workspace/history.h"

#include <QDir>
#include <QRegularExpression>

namespace cuaderno {
namespace {

/// Whether it took the place of the workspace's version.
Result<bool> importFile(const HandIn::Entry& file, const QString& id, const Workspace& workspace) {
    const QString path = workspace.folderOf(file.path);
    if (!isInside(path, workspace.folder()))
        return failure(path, QObject::tr("it is a link to outside your workspace"));
    const History history(workspace, id, QFileInfo(path).fileName());
    if (QFileInfo::exists(path) && !workspace.isUntouched(id, file.path.mid(id.size() + 1))) {
        if (QFileInfo(path).lastModified() >= file.changed)
            return history.keep(file.bytes).map([] { return false; });
        const auto kept = readBytes(path).and_then([&](const QByteArray& own) { return history.keep(own); });
        if (!kept) return tl::unexpected(kept.error());
    }
    return workspace.write(path, file.bytes).map([&] {
        // A date ahead of this computer's clock would make the next edit here look older.
        if (QFile written(path); written.open(QIODevice::Append))
            written.setFileTime(std::min(file.changed, QDateTime::currentDateTime()),
                                QFileDevice::FileModificationTime);
        return true;
    });
}

} // namespace

QString HandIn::programIdOf(const QString& path) const {
    static const QRegularExpression plain(
        R"(\A([^./\\\x00-\x1F][^/\\\x00-\x1F]{0,200}(/(?!\z)|\z)){1,16}\z)");
    if (!path.contains(plain)) return {};
    for (const auto& [start, depth] : {std::pair{Workspace::idOfChapter(courseId, {}), 3},
                                       {Workspace::idOfExercise(courseId, {}), 4},
                                       {Workspace::idOfOwnGame({}), 2}}) {
        if (path.startsWith(start) && path.count('/') >= depth) return path.section('/', 0, depth - 1);
    }
    return {};
}

Result<void> checkFileCount(qsizetype files, const QString& path) {
    if (static_cast<std::size_t>(files) <= limits::handInFiles) return {};
    return failure(path, QObject::tr("a hand-in may have at most %1 files").arg(limits::handInFiles));
}

ChangedFiles HandIn::filesOf(const QString& programId) const {
    const QString folder = programId + '/';
    ChangedFiles found;
    for (const Entry& file : files) {
        if (file.path.startsWith(folder)) found[file.path.mid(folder.size())] = file.bytes;
    }
    return found;
}

Result<HandIn> collectHandIn(const Workspace& workspace, const QString& courseId,
                             const Standings& standings) {
    // It would pass for the learner's newest, with none of their work.
    if (const auto present = workspace.checkPresent(); !present) return tl::unexpected(present.error());
    HandIn handIn{workspace.learnerName(), courseId, QDateTime::currentDateTimeUtc(), standings};
    std::size_t size = 0;
    for (const QString& top : {Workspace::idOfChapter(courseId, {}), Workspace::idOfExercise(courseId, {}),
                               Workspace::idOfOwnGame({})}) {
        for (const QFileInfo& file : workspace.filesUnder(top)) {
            const QString path = QDir(workspace.folder()).relativeFilePath(file.filePath());
            const QString id = handIn.programIdOf(path);
            if (id.isEmpty() || workspace.isUntouched(id, path.mid(id.size() + 1))) continue;
            if (const auto fits = checkFileCount(handIn.files.size() + 1, file.filePath()); !fits)
                return tl::unexpected(fits.error());
            size += static_cast<std::size_t>(file.size()) * 4 / 3; // as Base64
            if (size > limits::handInBytes)
                return failure(file.filePath(),
                               QObject::tr("with this file, the hand-in would be past the limit of %1 MB")
                                   .arg(limits::handInBytes / limits::mebibyte));
            const auto bytes = readBytes(file.filePath());
            if (!bytes) return tl::unexpected(bytes.error());
            handIn.files += {path, *bytes, file.lastModified()};
        }
    }
    std::ranges::sort(handIn.files, {}, &HandIn::Entry::path);
    return handIn;
}

void putInHandIn(HandIn& handIn, const HandIn::Entry& file) {
    if (handIn.programIdOf(file.path).isEmpty()) return;
    handIn.files.removeIf([&](const HandIn::Entry& other) { return other.path == file.path; });
    handIn.files += file;
}

Standings standingsOf(const HandIn& handIn) {
    Standings standings = handIn.standings;
    for (const auto& [key, standing] : standings.asKeyValueRange()) {
        if (key.section('/', 0, 0) == handIn.courseId)
            standing.assumeSolvedWith(
                handIn.filesOf(Workspace::idOfExercise(handIn.courseId, key.section('/', 1))));
    }
    return standings;
}

Result<Imported> importFiles(const HandIn& handIn, const Workspace& workspace) {
    if (const auto marked = workspace.create(); !marked) return tl::unexpected(marked.error());
    Imported imported;
    for (const HandIn::Entry& file : handIn.files) {
        if (readBytes(workspace.folderOf(file.path)) == file.bytes) continue;
        const QString id = handIn.programIdOf(file.path);
        const auto isBrought = importFile(file, id, workspace);
        if (!isBrought) return tl::unexpected(isBrought.error());
        (*isBrought ? imported.brought : imported.kept) += id;
    }
    return imported;
}

} // namespace cuaderno
