#include "course/tokens.h"

#include <QRegularExpression>

namespace cuaderno {

QList<Token> tokensOf(const QString& source) {
    // One group for each kind, in the enum's order.
    static const QRegularExpression pattern(
        R"((//.*|/\*[\s\S]*?\*/))"
        R"(|("(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'))"
        R"(|(^[ \t]*#[ \t]*\w+(?: <.*?>)?))"
        R"(|(\b\d[\w.']*))"
        R"(|\b(auto|bool|break|case|catch|char|char32_t|class|const|constexpr|continue|default|delete|do|double)"
        R"(|else|enum|false|float|for|if|int|long|namespace|new|nullptr|private|public|return|short|sizeof)"
        R"(|static|struct|switch|template|this|throw|true|try|typedef|unsigned|using|void|while)\b)",
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption);
    QList<Token> tokens;
    for (const auto& match : pattern.globalMatch(source))
        tokens += {static_cast<Token::Kind>(match.lastCapturedIndex() - 1), match.capturedStart(),
                   match.capturedLength()};
    return tokens;
}

QStringList highlightedLines(const QString& source) {
    static constexpr std::array classes{"comment", "text", "directive", "number", "keyword"};
    QString html;
    qsizetype copied = 0;
    for (const Token& token : tokensOf(source)) {
        const QString open = QString("<span class=\"%1\">").arg(classes.at(token.kind));
        html += source.mid(copied, token.start - copied).toHtmlEscaped() + open +
                source.mid(token.start, token.length).toHtmlEscaped().replace('\n', "</span>\n" + open) +
                "</span>";
        copied = token.start + token.length;
    }
    return (html + source.mid(copied).toHtmlEscaped()).split('\n');
}

QVariantList numberedLines(const QString& source) {
    QVariantList lines;
    for (const QString& html : highlightedLines(source.chopped(source.endsWith('\n') ? 1 : 0)))
        lines += QVariantMap{{"line", lines.size() + 1}, {"html", html}};
    return lines;
}

} // namespace cuaderno
