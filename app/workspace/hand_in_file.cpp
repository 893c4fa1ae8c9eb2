// A hand-in as the bytes of its file, and back.
#include "workspace/hand_in.h"

#include "files/file_io.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace cuaderno {
namespace {

constexpr int formatVersion = 1;

QString isoOf(const QDateTime& time) {
    return time.toUTC().toString(Qt::ISODateWithMs);
}

QDateTime timeIn(const QJsonValue& value) {
    return QDateTime::fromString(value.toString(), Qt::ISODateWithMs);
}

auto damaged(const QString& path) {
    return failure(path, QObject::tr("it is not a Cuaderno hand-in, or it is damaged"));
}

} // namespace

Result<QByteArray> encodeHandIn(const HandIn& handIn, const QString& path) {
    if (const auto fits = checkFileCount(handIn.files.size(), path); !fits)
        return tl::unexpected(fits.error());
    QJsonArray files;
    for (const HandIn::Entry& file : handIn.files)
        files += QJsonObject{
            {"ruta", file.path}, {"fecha", isoOf(file.changed)}, {"base64", QString(file.bytes.toBase64())}};
    QByteArray bytes = QJsonDocument(QJsonObject{{"formato", formatVersion},
                                                 {"nombre", handIn.name},
                                                 {"curso", handIn.courseId},
                                                 {"fecha", isoOf(handIn.made)},
                                                 {"ejercicios", jsonOf(handIn.standings)},
                                                 {"archivos", files}})
                           .toJson();
    if (static_cast<std::size_t>(bytes.size()) > limits::handInBytes)
        return tooLarge(path, limits::handInBytes);
    return bytes;
}

Result<HandIn> parseHandInOf(const QString& courseId, const QByteArray& bytes, const QString& path) {
    if (bytes.startsWith("PK\3\4"))
        return failure(path, QObject::tr("it is a ZIP; unpack it, and use the hand-ins inside"));
    const auto text = decodeText(bytes, path);
    if (!text) return damaged(path);
    const QJsonObject json = QJsonDocument::fromJson(text->toUtf8()).object();
    if (json["formato"].toInt() > formatVersion)
        return failure(path, QObject::tr("a newer Cuaderno wrote it; update this one"));
    HandIn handIn{tidyName(json["nombre"].toString()), json["curso"].toString(), timeIn(json["fecha"]),
                  standingsIn(json["ejercicios"].toObject())};
    if (json["formato"] != formatVersion || handIn.name.isEmpty() || !handIn.made.isValid() ||
        !json["archivos"].isArray())
        return damaged(path);

    if (handIn.courseId != courseId)
        return failure(path, QObject::tr("it is from another course, “%1”; open that course first, from the "
                                         "Course menu or with --course")
                                 .arg(tidyName(handIn.courseId)));

    const QJsonArray files = json["archivos"].toArray();
    if (const auto fits = checkFileCount(files.size(), path); !fits) return tl::unexpected(fits.error());
    for (const auto& item : files) {
        const QJsonObject file = item.toObject();
        const QString name = file["ruta"].toString();
        if (handIn.programIdOf(name).isEmpty())
            return failure(
                path, QObject::tr("it names a file outside the learner's work, “%1”").arg(name.left(100)));
        const auto decoded = QByteArray::fromBase64Encoding(file["base64"].toString("?").toLatin1(),
                                                            QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded || !timeIn(file["fecha"]).isValid()) return damaged(path);
        handIn.files += {name, *decoded, timeIn(file["fecha"])};
    }
    return handIn;
}

Result<HandIn> loadHandInOf(const QString& courseId, const QString& path) {
    return readBytes(path, limits::handInBytes).and_then([&](const QByteArray& bytes) {
        return parseHandInOf(courseId, bytes, path);
    });
}

} // namespace cuaderno
