// What a link in a chapter points at.
#pragma once

#include "course/lesson.h"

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
    QString source;
};

using LinkTarget = std::variant<WebLink, PageLink, TermLink, CodeLink, Figure>;

/// The error says what is wrong and how to put it right.
tl::expected<LinkTarget, QString> resolveLink(const QString& destination, const QString& title,
                                              const Course& course, const Page& page);

} // namespace cuaderno
