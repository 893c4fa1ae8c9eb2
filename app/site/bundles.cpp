#include "site/bundles.h"

#include "files/file_io.h"

#include <QStringList>

namespace cuaderno::bundles {
namespace {

QByteArray joined(const QString& folder, const QStringList& names) {
    QByteArray bytes;
    for (const QString& name : names) bytes += readBytes(":/site/" + folder + '/' + name).value() + '\n';
    return bytes;
}

} // namespace

QByteArray siteStyle() {
    return joined("assets", {"theme.css", "text.css", "layout.css", "player.css"});
}

QByteArray gradesStyle() {
    return joined("assets", {"theme.css", "text.css", "grades.css"});
}

QByteArray pageScript() {
    return joined("scripts", {"page.js"});
}

QByteArray playerScript() {
    return joined("scripts", {"machine.js", "painter.js", "playback.js", "controls.js", "player.js"});
}

QByteArray searchScript() {
    return joined("scripts", {"lunr.js", "base-stemmer.js", "spanish-stemmer.js", "search.js"});
}

} // namespace cuaderno::bundles
