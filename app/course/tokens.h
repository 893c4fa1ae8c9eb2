// Just enough of C++'s lexical structure to colour a listing and to match its brackets.
#pragma once

#include <QStringList>
#include <QVariant>

namespace cuaderno {

struct Token {
    enum Kind : std::uint8_t { Comment, Text, Directive, Number, Keyword };
    Kind kind;
    qsizetype start;
    qsizetype length;
};

/// In order. Names, operators and spaces are what lies between them.
QList<Token> tokensOf(const QString& source);

/// Each line as HTML, its tokens in spans of class comment, text, directive, number or keyword.
QStringList highlightedLines(const QString& source);

/// For a template: the number and the html of each of those lines.
QVariantList numberedLines(const QString& source);

} // namespace cuaderno
