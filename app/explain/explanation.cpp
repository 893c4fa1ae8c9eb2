#include "explain/explanation.h"

#include "embedded/errores.toml.h"

#include <QRegularExpression>

#include <map>
#include <toml++/toml.h>

namespace cuaderno {
namespace {

struct Entry {
    /// What the compiler's message must contain for the entry to apply.
    QRegularExpression condition;
    QString text;
};

const std::multimap<std::string, Entry>& catalogue() {
    static const auto entries = [] {
        std::multimap<std::string, Entry> byId;
        const toml::table file = toml::parse(embedded::errores_toml);
        for (const toml::node& node : *file["explicacion"].as_array()) {
            const toml::node_view entry(node);
            const auto field = [&](const char* key) {
                return QString::fromStdString(entry[key].value_or(std::string()));
            };
            for (const toml::node& id : *entry["ids"].as_array())
                byId.emplace(id.value_or(std::string()),
                             Entry{QRegularExpression(field("si")), field("texto").simplified()});
        }
        return byId;
    }();
    return entries;
}

/// In one pass, so that a name which holds "{1}" stays as it is.
QString filledIn(const QString& text, const std::vector<std::string>& arguments) {
    static const QRegularExpression placeholder(R"(\{(\d)\})");
    QString filled;
    qsizetype copied = 0;
    for (const auto& match : placeholder.globalMatch(text)) {
        const auto index = match.captured(1).toUInt();
        filled += text.mid(copied, match.capturedStart() - copied);
        if (index < arguments.size()) filled += QString::fromStdString(arguments[index]);
        copied = match.capturedEnd();
    }
    return filled + text.mid(copied);
}

} // namespace

QString explain(const Diagnostic& diagnostic) {
    const QString message = QString::fromStdString(diagnostic.message);
    const auto [first, last] = catalogue().equal_range(diagnostic.id);
    for (auto entry = first; entry != last; ++entry) {
        if (message.contains(entry->second.condition))
            return filledIn(entry->second.text, diagnostic.arguments);
    }
    return catalogue()
        .find(diagnostic.severity == Severity::Error ? "any-error" : "any-warning")
        ->second.text;
}

QString describe(const Diagnostic& diagnostic) {
    const SourceLocation& place = diagnostic.location;
    QString where = QString::fromStdString(place.file);
    if (place.line > 0) where += QString(":%1:%2").arg(place.line).arg(place.column);
    const QString kind =
        diagnostic.severity == Severity::Error ? QObject::tr("error") : QObject::tr("warning");
    return QString("%1: %2: %3 (%4)")
        .arg(where, kind, explain(diagnostic), QString::fromStdString(diagnostic.message));
}

} // namespace cuaderno
