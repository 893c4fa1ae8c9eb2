#include "workspace/progress.h"

#include "files/file_io.h"
#include "files/file_kind.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace cuaderno {

void Standing::noteVerdict(const QString& fingerprint, bool passed) {
    isSolved = isSolved || passed;
    if (passesWith(fingerprint) != passed) ++versions[fingerprint];
}

void Standing::assumeSolvedWith(const ChangedFiles& code) {
    if (!isSolved || !versions.isEmpty()) return;
    noteVerdict(fingerprintOf(code), true);
    if (code.isEmpty()) noteVerdict(fingerprintOf(code), false); // no starter passes
}

QString fingerprintOf(const ChangedFiles& code) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto& [name, bytes] : code.asKeyValueRange()) {
        if (kindOfFile(name) == FileKind::Other) continue; // a backup, say, which no verdict depends on
        const QByteArray plain =
            decodeText(bytes, name).map([](const QString& text) { return text.toUtf8(); }).value_or(bytes);
        hash.addData(QString("%1/%2/").arg(name, QString::number(plain.size())).toUtf8());
        hash.addData(plain);
    }
    return hash.result().toHex().left(16);
}

void mergeInto(Standings& standings, const Standings& others) {
    for (const auto& [key, other] : others.asKeyValueRange()) {
        Standing& own = standings[key];
        own.isSolved = own.isSolved || other.isSolved;
        own.hints = std::max(own.hints, other.hints);
        for (const auto& [fingerprint, changes] : other.versions.asKeyValueRange())
            own.versions[fingerprint] = std::max(own.versions.value(fingerprint), changes);
    }
}

QJsonObject jsonOf(const Standings& standings) {
    QJsonObject json;
    for (const auto& [key, standing] : standings.asKeyValueRange()) {
        QJsonObject versions;
        for (const auto& [fingerprint, changes] : standing.versions.asKeyValueRange())
            versions[fingerprint] = changes;
        json[key] =
            QJsonObject{{"resuelto", standing.isSolved}, {"pistas", standing.hints}, {"versiones", versions}};
    }
    return json;
}

Standings standingsIn(const QJsonObject& json) {
    Standings standings;
    for (const QString& key : json.keys()) {
        constexpr int mostChanges = 1'000'000;
        standings[key] = {json[key]["resuelto"].toBool(), std::max(json[key]["pistas"].toInt(), 0)};
        const QJsonObject versions = json[key]["versiones"].toObject();
        for (const QString& fingerprint : versions.keys())
            standings[key].versions[fingerprint] = std::clamp(versions[fingerprint].toInt(), 0, mostChanges);
    }
    return standings;
}

ProgressFile::ProgressFile(Workspace workspace, QString courseId)
    : m_workspace(std::move(workspace)), m_path(m_workspace.folder() + "/progreso.json"),
      m_courseId(std::move(courseId)) {
    const QJsonObject saved = load().value_or(QJsonObject());
    const QJsonValue place = saved["abierto"][m_courseId];
    m_bookmark = {place["pagina"].toString(), place["juego"].toString(), place["posicion"].toInt()};
}

Result<void> ProgressFile::raise(const QString& slug, const Standing& standing) {
    return merge({{m_courseId + '/' + slug, standing}});
}

Result<void> ProgressFile::merge(const Standings& standings) {
    mergeInto(m_standings, standings);
    return save();
}

Result<void> ProgressFile::setBookmark(Bookmark bookmark) {
    m_bookmark = std::move(bookmark);
    return save();
}

Result<QJsonObject> ProgressFile::load() {
    if (!QFileInfo::exists(m_path)) return {};
    const auto bytes = readBytes(m_path);
    if (!bytes) return tl::unexpected(bytes.error());
    QJsonObject saved = QJsonDocument::fromJson(*bytes).object();
    if (const QJsonValue standings = saved.value("ejercicios"); standings.isObject()) {
        mergeInto(m_standings, standingsIn(standings.toObject()));
        return saved;
    }
    const QString aside =
        m_path.chopped(5) + QDateTime::currentDateTime().toString("' dañado' yyyy-MM-dd HH.mm.ss.zzz'.json'");
    if (!QFile::rename(m_path, aside))
        return failure(m_path, QObject::tr("it is damaged, and cannot be set aside"));
    m_setAside = aside;
    return {};
}

Result<void> ProgressFile::save() {
    auto saved = m_workspace.create().and_then([this] { return write(); });
    m_isSaved = saved.has_value();
    return saved;
}

Result<void> ProgressFile::write() {
    // Another window holds the lock only while it writes. Without it, each still merges on its next save.
    QLockFile lock(m_path + ".lock");
    lock.tryLock(std::chrono::milliseconds(200));
    return load().and_then([this](QJsonObject saved) {
        QJsonObject places = saved["abierto"].toObject();
        places[m_courseId] = QJsonObject{
            {"pagina", m_bookmark.page}, {"juego", m_bookmark.ownGame}, {"posicion", m_bookmark.position}};
        saved["abierto"] = places;
        saved["ejercicios"] = jsonOf(m_standings);
        return m_workspace.write(m_path, QJsonDocument(saved).toJson());
    });
}

} // namespace cuaderno
