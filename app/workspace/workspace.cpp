#include "workspace/workspace.h"

#include "files/file_io.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace cuaderno {
namespace {

constexpr int formatVersion = 1;

QString formatFileIn(const QString& folder) {
    return folder + "/formato.txt";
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

QString Workspace::idOfChapter(const QString& courseId, const QString& slug) {
    return "cursos/" + courseId + '/' + slug;
}

QString Workspace::idOfFile(const QString& path) {
    const QFileInfo file(path);
    const auto hash = QCryptographicHash::hash(file.canonicalFilePath().toUtf8(), QCryptographicHash::Sha1);
    return "archivos/" + file.completeBaseName() + '-' + hash.toHex().left(8);
}

QString Workspace::folderOf(const QString& id) const {
    return m_folder + '/' + id;
}

QString Workspace::backupFolderOf(const QString& id) const {
    return m_folder + "/copias/" + id;
}

Result<void> Workspace::provide(const QString& id, const std::vector<File>& originals) const {
    if (!QFileInfo::exists(formatFileIn(m_folder))) {
        auto marked = writeAtomically(formatFileIn(m_folder), QByteArray::number(formatVersion) + '\n');
        if (!marked) return marked;
    }
    for (const File& original : originals) {
        const QString name = QString::fromStdString(original.name);
        const QString copy = folderOf(id) + '/' + name;
        // What the copy started as, which tells the learner's changes from the course's.
        const QString base = folderOf(id) + "/.original/" + name;
        const auto bytes = QByteArray::fromStdString(original.bytes);
        const auto current = readBytes(copy);
        const auto startedAs = readBytes(base);

        const bool isUntouched = !QFileInfo::exists(copy) || (current && current == startedAs);
        if (!isUntouched && current != bytes) continue;
        if (current != bytes) {
            if (auto written = writeAtomically(copy, bytes); !written) return written;
        }
        if (startedAs != bytes) {
            if (auto written = writeAtomically(base, bytes); !written) return written;
        }
    }
    return {};
}

} // namespace cuaderno
