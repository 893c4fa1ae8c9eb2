// What a link in a chapter points at.
#pragma once

#include "course/lesson.h"

#include <QUrlQuery>

#include <map>
#include <variant>

namespace cuaderno {

struct WebLink {};

/// To a chapter or an exercise.
struct PageLink {
    QString slug;
};

struct TermLink {
    QString slug;
};

struct CodeLink {
    QString file;
    Anchor anchor;
    LineRange lines;
    QStringList source;
};

using LinkTarget = std::variant<WebLink, PageLink, TermLink, CodeLink, Figure>;

class LinkResolver {
public:
    LinkResolver(const Course& course, const Page& page) : m_course(course), m_page(page) {}

    /// The error says what is wrong and how to put it right.
    tl::expected<LinkTarget, QString> resolve(const QString& destination, const QString& title);

private:
    tl::expected<QString, QString> fileOfCourse(const QString& name);
    tl::expected<LinkTarget, QString> paintedFigure(const QString& program, const QUrlQuery& settings);
    tl::expected<LinkTarget, QString> placeInCode(const QString& file, const Anchor& anchor);

    const Course& m_course;
    const Page& m_page;
    // Most of a page's links are to one program.
    QHash<QString, QString> m_files;
    std::map<QString, SourceLines> m_sources;
};

} // namespace cuaderno
