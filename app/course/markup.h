// A Mustache template, filled from Qt's values. {{name}} escapes its text; {{{name}}} takes HTML.
#pragma once

#include <QVariantMap>

#include <memory>

namespace cuaderno {

class Markup {
public:
    /// Fills to nothing, for a caller that wants only what a lesson refers to.
    Markup();
    /// From one of the application's resources.
    explicit Markup(const QString& resource);
    ~Markup();
    Markup(const Markup&) = delete;
    Markup& operator=(const Markup&) = delete;

    QString fill(const QVariantMap& values) const;
    /// Only the template's {{#section}}, for a file that holds several fragments.
    QString fill(const QString& section, const QVariantMap& values) const;

private:
    struct Parsed;
    std::unique_ptr<Parsed> m_parsed;
};

} // namespace cuaderno
