#include "explain/explanation.h"

#include "embedded/errores.toml.h"

#include <QHash>
#include <QRegularExpression>

#include <map>
#include <toml++/toml.h>

namespace cuaderno {
namespace {

struct Entry {
    /// What the message, and the source on either side of the place, must contain for the entry to apply.
    std::array<QRegularExpression, 3> conditions;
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
            const auto pattern = [&](const char* key) {
                return QRegularExpression(field(key), QRegularExpression::UseUnicodePropertiesOption);
            };
            for (const toml::node& id : *entry["ids"].as_array())
                byId.emplace(id.value_or(std::string()),
                             Entry{{pattern("si"), pattern("antes"), pattern("despues")},
                                   field("texto").simplified()});
        }
        return byId;
    }();
    return entries;
}

/// In one pass, so that a name which holds "{1}" stays as it is.
QString filledIn(const QString& text, const QHash<QString, QString>& values) {
    static const QRegularExpression placeholder(R"(\{(\w+)\})");
    QString filled;
    qsizetype copied = 0;
    for (const auto& match : placeholder.globalMatch(text)) {
        filled += text.mid(copied, match.capturedStart() - copied) +
                  values.value(match.captured(1), match.captured());
        copied = match.capturedEnd();
    }
    return filled + text.mid(copied);
}

std::optional<QString> applied(const Entry& entry, const Diagnostic& diagnostic) {
    QHash<QString, QString> values;
    for (const std::string& argument : diagnostic.arguments)
        values.insert(QString::number(values.size()), QString::fromStdString(argument));
    const std::array subjects{&diagnostic.message, &diagnostic.textBefore, &diagnostic.textAfter};
    for (std::size_t index = 0; index < subjects.size(); ++index) {
        const auto match = entry.conditions[index].match(QString::fromStdString(*subjects[index]));
        if (!match.hasMatch()) return std::nullopt;
        for (const QString& name : entry.conditions[index].namedCaptureGroups()) {
            if (!name.isEmpty()) values[name] = match.captured(name);
        }
    }
    return filledIn(entry.text, values);
}

} // namespace

std::optional<QString> specificExplanation(const Diagnostic& diagnostic) {
    const auto [first, last] = catalogue().equal_range(diagnostic.id);
    for (auto entry = first; entry != last; ++entry) {
        if (auto text = applied(entry->second, diagnostic)) return text;
    }
    return std::nullopt;
}

QString explain(const Diagnostic& diagnostic) {
    return specificExplanation(diagnostic)
        .value_or(catalogue()
                      .find(diagnostic.severity == Severity::Error ? "any-error" : "any-warning")
                      ->second.text);
}

QString describe(const Diagnostic& diagnostic) {
    const SourceLocation& place = diagnostic.location;
    QString where = QString::fromStdString(place.file);
    if (place.line > 0) where += QString(":%1:%2").arg(place.line).arg(place.column);
    const QString kind =
        diagnostic.severity == Severity::Error ? QObject::tr("error") : QObject::tr("warning");
    QString text = QString("%1: %2: %3 (%4)")
                       .arg(where, kind, explain(diagnostic), QString::fromStdString(diagnostic.message));
    for (const Call& call : diagnostic.stack)
        text += QString::fromStdString("\n    " + call.function + ", " + call.location.file + ':' +
                                       std::to_string(call.location.line) +
                                       (call.values.empty() ? "" : ": " + call.values));
    return text;
}

} // namespace cuaderno
