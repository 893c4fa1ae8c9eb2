#include "course/markup.h"

#include "files/file_io.h"

#include <kainjow/mustache.hpp>

namespace cuaderno {
namespace {

namespace mustache = kainjow::mustache;

mustache::data dataOf(const QVariant& value) {
    if (value.typeId() == QMetaType::Bool) return value.toBool();
    if (value.typeId() == QMetaType::QVariantList || value.typeId() == QMetaType::QStringList) {
        mustache::list items;
        for (const QVariant& item : value.toList()) items.push_back(dataOf(item));
        return items;
    }
    if (value.typeId() == QMetaType::QVariantMap) {
        mustache::object fields;
        for (const auto& [key, field] : value.toMap().toStdMap())
            fields.emplace(key.toStdString(), dataOf(field));
        return fields;
    }
    return value.toString().toStdString();
}

} // namespace

struct Markup::Parsed {
    mustache::mustache text;
};

Markup::Markup() : m_parsed(std::make_unique<Parsed>(std::string())) {}

Markup::Markup(const QString& resource)
    : m_parsed(std::make_unique<Parsed>(readBytes(resource).value().toStdString())) {}

Markup::~Markup() = default;

QString Markup::fill(const QVariantMap& values) const {
    return QString::fromStdString(m_parsed->text.render(dataOf(values)));
}

QString Markup::fill(const QString& section, const QVariantMap& values) const {
    return fill({{section, values}}).trimmed();
}

} // namespace cuaderno
