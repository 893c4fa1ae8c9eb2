#include "workspace/workspace.h"

#include "files/file_io.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace cuaderno {
namespace {

constexpr int formatVersion = 1;

QString formatFileIn(const QString& folder) {
    return folder + "/formato.txt";
}

auto gone(const QString& folder) {
    return failure(folder, QObject::tr("it is not there now; plug in the stick or connect to the network"));
}

} // namespace

QString Workspace::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/cuaderno";
}

Result<Workspace> Workspace::open(const QString& folder) {
    if (readText(formatFileIn(folder)).value_or(QString()).toInt() > formatVersion)
        return failure(folder, QObject::tr("a newer Cuaderno has saved work here; update this one"));
    return Workspace(QDir(folder).absolutePath());
}

Result<Workspace> Workspace::reopen(const QString& folder) {
    return existsIn(folder) ? open(folder) : gone(folder);
}

bool Workspace::existsIn(const QString& folder) {
    return QFileInfo::exists(formatFileIn(folder));
}

Result<void> Workspace::checkPresent() const {
    // The folder alone proves nothing: a stick's mount point may stay behind.
    if (existsIn(m_folder))
        *m_hasExisted = true;
    else if (*m_hasExisted)
        return gone(m_folder);
    return {};
}

Result<void> Workspace::checkReachable(const QString& path) const {
    if (holds(path)) return checkPresent();
    const QString folder = QFileInfo(path).path();
    return QFileInfo::exists(folder) ? Result<void>() : gone(folder);
}

Result<void> Workspace::create() const {
    if (auto present = checkPresent(); !present || *m_hasExisted) return present;
    return writeAtomically(formatFileIn(m_folder), QByteArray::number(formatVersion) + '\n').map([this] {
        *m_hasExisted = true;
    });
}

Result<void> Workspace::write(const QString& path, const QByteArray& bytes) const {
    return (holds(path) ? create() : checkReachable(path)).and_then([&] {
        return writeAtomically(path, bytes);
    });
}

QString Workspace::learnerName() const {
    return tidyName(readText(m_folder + "/nombre.txt").value_or(QString()));
}

Result<void> Workspace::setLearnerName(const QString& name) const {
    return write(m_folder + "/nombre.txt", tidyName(name).toUtf8() + '\n');
}

QString Workspace::idOfChapter(const QString& courseId, const QString& slug) {
    return "cursos/" + courseId + '/' + slug;
}

QString Workspace::idOfExercise(const QString& courseId, const QString& slug) {
    return "ejercicios/" + courseId + '/' + slug;
}

QString Workspace::idOfOwnGame(const QString& name) {
    return "juegos/" + name;
}

QString Workspace::idOfFile(const QString& path) const {
    const QFileInfo file(path);
    if (QString own = idOfOwnGame(file.dir().dirName()); QDir(folderOf(own)) == file.dir()) return own;
    const auto hash = QCryptographicHash::hash(file.canonicalFilePath().toUtf8(), QCryptographicHash::Sha1);
    return "archivos/" + file.completeBaseName() + '-' + hash.toHex().left(8);
}

QString Workspace::resolve(const QString& path) const {
    const QString file = QFileInfo(path).canonicalFilePath();
    const QString root = QDir(m_folder).canonicalPath();
    return !root.isEmpty() && file.startsWith(root + '/') ? m_folder + file.mid(root.size()) : file;
}

QString Workspace::folderOf(const QString& id) const {
    return m_folder + '/' + id;
}

QString Workspace::backupFolderOf(const QString& id) const {
    return m_folder + "/copias/" + id;
}

/// What the copy started as, which tells the learner's changes from the course's.
QString Workspace::originalOf(const QString& id, const QString& name) const {
    return folderOf(id) + "/.original/" + name;
}

bool Workspace::isUntouched(const QString& id, const QString& name) const {
    const auto original = readBytes(originalOf(id, name));
    return original && original == readBytes(folderOf(id) + '/' + name);
}

QFileInfoList Workspace::filesUnder(const QString& id) const {
    QFileInfoList files;
    for (QDirIterator found(folderOf(id), QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         found.hasNext();)
        files += found.nextFileInfo();
    return files;
}

ChangedFiles Workspace::changedFiles(const QString& id) const {
    ChangedFiles files;
    for (const QFileInfo& file : filesUnder(id)) {
        const QString name = QDir(folderOf(id)).relativeFilePath(file.filePath());
        if (!isUntouched(id, name)) files[name] = readBytes(file.filePath()).value_or(QByteArray());
    }
    return files;
}

Result<QStringList> Workspace::provide(const QString& id, const std::vector<File>& originals) const {
    if (const auto marked = create(); !marked) return tl::unexpected(marked.error());
    QStringList missed;
    for (const File& original : originals) {
        const QString name = QString::fromStdString(original.name);
        const QString copy = folderOf(id) + '/' + name;
        const auto bytes = QByteArray::fromStdString(original.bytes);
        const auto startedAs = readBytes(originalOf(id, name));
        const bool differs = readBytes(copy) != bytes;

        Result<void> written;
        if (differs && (!QFileInfo::exists(copy) || isUntouched(id, name)))
            written = write(copy, bytes);
        else if (differs && startedAs && startedAs != bytes)
            missed += name;
        if (written && startedAs != bytes) written = write(originalOf(id, name), bytes);
        if (!written) return tl::unexpected(written.error());
    }
    return missed;
}

QString tidyName(const QString& name) {
    static const QRegularExpression invisible(R"(\p{C})");
    return name.normalized(QString::NormalizationForm_C)
        .simplified()
        .remove(invisible)
        .left(limits::nameLength);
}

QString identityOf(const QString& name) {
    static const QRegularExpression accents(R"([\x{301}\x{308}])"); // the tilde of ñ makes another letter
    return tidyName(name).toCaseFolded().normalized(QString::NormalizationForm_D).remove(accents);
}

Result<void> checkPortableName(const QString& name) {
    static const QRegularExpression portable(R"(\A[^.\s/\\:*?"<>|][^/\\:*?"<>|\x00-\x1F]{0,59}\z)");
    if (name.contains(portable)) return {};
    return failure(name, QObject::tr("a name has up to 60 characters, does not start with a dot, and "
                                     "holds none of these: / \\ : * ? \" < > |"));
}

} // namespace cuaderno
