#include "editing/indentation.h"

#include <QRegularExpression>

#include <ranges>

namespace cuaderno {
namespace {

struct Line {
    int indentation = 0;
    /// With no comment, and nothing inside its quotes.
    QString code;

    explicit Line(QString text) {
        static const QRegularExpression notCode(R"("(\\.|[^"\\])*"|'(\\.|[^'\\])*'|//.*|/\*.*?\*/|^\s*#.*)");
        text.replace('\t', QString(indentationStep, ' '));
        while (indentation < text.size() && text[indentation] == ' ') ++indentation;
        code = text.remove(notCode).trimmed();
    }

    bool isLabel() const {
        static const QRegularExpression label(R"(^(case\b.*[^:]|(default|public|private)\s*):$)");
        return code.contains(label);
    }
    /// As after an `if` with no braces, or in the middle of a call.
    bool goesOn() const { return !QString(";{}").contains(code.back()) && !isLabel(); }
    bool leavesParenthesisOpen() const { return code.count('(') > code.count(')'); }
    bool awaitsItsStatement() const {
        static const QRegularExpression header(R"(^(\}\s*)?(if|else|for|while|do)\b)");
        return goesOn() && code.contains(header);
    }
};

/// `above` starts with the nearest line.
int ofNewLine(const QList<Line>& above) {
    const Line& last = above.front();
    if (last.isLabel() || last.awaitsItsStatement() || (last.goesOn() && last.leavesParenthesisOpen()))
        return last.indentation + indentationStep;
    if (last.goesOn()) return last.indentation;

    // What follows a statement goes back to where that began, and a block stays inside its nearest header.
    const bool opensBlock = last.code.endsWith('{');
    qsizetype first = 0;
    for (qsizetype index = 1; index < above.size() && above[index].goesOn() && !last.code.startsWith('}');
         ++index) {
        if (above[index].leavesParenthesisOpen() || (above[index].awaitsItsStatement() && !opensBlock))
            first = index;
    }
    return above[first].indentation + (opensBlock ? indentationStep : 0);
}

/// That of the line which opens the block that is still open.
std::optional<int> ofBlock(const QList<Line>& above) {
    qsizetype depth = 1;
    for (qsizetype index = 0; index < above.size(); ++index) {
        const QString& code = above[index].code;
        for (const QChar sign : std::views::reverse(code)) {
            depth += (sign == '}' ? 1 : 0) - (sign == '{' ? 1 : 0);
            if (depth > 0) continue;
            return code.endsWith('{') ? ofNewLine(above.mid(index)) - indentationStep
                                      : above[index].indentation;
        }
    }
    return std::nullopt;
}

/// Level with the label before it, or with its `switch`, as the formatter leaves it.
int ofLabel(const Line& line, const QList<Line>& above) {
    const auto outer =
        std::ranges::find_if(above, [&](const Line& each) { return each.indentation < line.indentation; });
    const auto level = std::ranges::find_if(above.begin(), outer, [&](const Line& each) {
        return each.indentation == line.indentation && each.code.startsWith("case");
    });
    return outer == above.end() || level != outer ? line.indentation : outer->indentation;
}

} // namespace

std::optional<int> indentationAfter(QChar typed, const QStringList& lines) {
    QList<Line> above;
    for (const QString& text : lines | std::views::reverse | std::views::drop(1)) {
        if (Line line(text); !line.code.isEmpty()) above += std::move(line);
    }
    if (above.isEmpty()) return std::nullopt;

    Line line(lines.back());
    if (line.code.startsWith('}') && (typed == '\n' || (typed == '}' && line.code == "}")))
        return ofBlock(above);
    if (line.code == "{" && (typed == '\n' || typed == '{') && above.front().goesOn() &&
        !above.front().code.endsWith(','))
        return above.front().indentation;
    if (typed == '\n') line.indentation = ofNewLine(above);
    if (line.isLabel() && (typed == '\n' || typed == ':')) return ofLabel(line, above);
    return typed == '\n' ? std::optional(line.indentation) : std::nullopt;
}

} // namespace cuaderno
