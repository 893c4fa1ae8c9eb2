#include "course/anchor.h"

#include "course/tokens.h"

#include <QObject>
#include <QRegularExpression>

#include <dtl/dtl.hpp>
#include <span>

namespace cuaderno {
namespace {

QStringList bareLines(QString source) {
    for (const Token& token : tokensOf(source)) {
        if (token.kind != Token::Comment && token.kind != Token::Text) continue;
        for (QChar& character :
             std::span(source.data() + token.start, static_cast<std::size_t>(token.length))) {
            if (character != '\n') character = ' ';
        }
    }
    return source.split('\n');
}

/// The first line, from `first` on, where the brackets opened since have closed.
int endOfBrackets(const QStringList& bare, int first) {
    qsizetype depth = 0;
    for (int line = first; line <= bare.size(); ++line) {
        QStringView text = QStringView(bare[line - 1]).trimmed();
        if (line == first && text.startsWith('}')) text = text.mid(1); // "} else {"
        depth += text.count('{') + text.count('(') - text.count('}') - text.count(')');
        if (depth <= 0) return line;
    }
    return first;
}

int endOfDeclaration(const QStringList& bare, int first) {
    int last = endOfBrackets(bare, first);
    const auto isComplete = [&] {
        return bare[last - 1].trimmed().endsWith(';') || bare[last - 1].trimmed().endsWith('}');
    };
    while (last < bare.size() && !isComplete()) last = endOfBrackets(bare, last + 1);
    return last;
}

tl::expected<LineRange, QString> findDeclaration(const QString& name, const SourceLines& source) {
    const auto& [lines, bare] = source;
    static const QRegularExpression declaration(R"(^\w[^(={\[;]*[\s*&]\z)",
                                                QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression afterName(R"(\A\s*([(={\[;,:]|$))");
    const auto declares = [&](const QString& line) {
        for (qsizetype start = line.indexOf(name, 1); start > 0; start = line.indexOf(name, start + 1)) {
            if (line.left(start).contains(declaration) && line.mid(start + name.size()).contains(afterName))
                return true;
        }
        return false;
    };
    std::optional<LineRange> found;
    for (int line = 1; line <= bare.size(); ++line) {
        if (!declares(bare[line - 1])) continue;
        // A definition comes after any prototype, and is the one to show.
        found = LineRange{line, endOfDeclaration(bare, line)};
        if (bare[found->last - 1].trimmed().endsWith('}')) break;
    }
    if (!found)
        return tl::unexpected(QObject::tr("nothing named “%1” is declared from the first column").arg(name));
    while (found->first > 1 && lines[found->first - 2].startsWith("//")) --found->first;
    return *found;
}

tl::expected<LineRange, QString> findQuote(const QString& quote, const SourceLines& source) {
    const QStringList& lines = source.lines;
    const auto holdsQuote = [&](const QString& line) { return line.contains(quote); };
    const auto count = std::ranges::count_if(lines, holdsQuote);
    if (count == 0) return tl::unexpected(QObject::tr("no line contains “%1”").arg(quote));
    if (count > 1)
        return tl::unexpected(
            QObject::tr("%1 lines contain “%2”; quote more of the one you mean").arg(count).arg(quote));
    const int line = static_cast<int>(std::ranges::find_if(lines, holdsQuote) - lines.begin()) + 1;
    return LineRange{line, endOfBrackets(source.bare, line)};
}

/// From 0, for nothing in common, to 1.
double likeness(const QString& one, const QString& other) {
    constexpr qsizetype longest = 200;
    const std::u16string a = one.simplified().left(longest).toStdU16String();
    const std::u16string b = other.simplified().left(longest).toStdU16String();
    if (a.empty() || b.empty()) return a == b ? 1 : 0;
    dtl::Diff<char16_t, std::u16string> diff(a, b);
    diff.onOnlyEditDistance();
    diff.compose();
    return 1 - static_cast<double>(diff.getEditDistance()) / static_cast<double>(a.size() + b.size());
}

} // namespace

SourceLines::SourceLines(const QString& source) : lines(source.split('\n')), bare(bareLines(source)) {}

tl::expected<LineRange, QString> findAnchor(const Anchor& anchor, const SourceLines& source) {
    if (anchor.names.isEmpty() && anchor.quote.isEmpty())
        return tl::unexpected(QObject::tr("the link needs a #name or a \"quoted line\""));
    if (anchor.names.isEmpty()) return findQuote(anchor.quote, source);

    auto first = findDeclaration(anchor.names.section("..", 0, 0), source);
    auto last = findDeclaration(anchor.names.section("..", -1), source);
    if (!first) return first;
    if (!last) return last;
    return LineRange{std::min(first->first, last->first), std::max(first->last, last->last)};
}

std::optional<LineRange> followAnchor(const Anchor& anchor, const QString& original, const QString& edited) {
    if (const auto intact = findAnchor(anchor, edited)) return *intact;
    const auto before = findAnchor(anchor, original);
    if (!before) return std::nullopt;

    const QStringList was = original.split('\n');
    const QStringList now = edited.split('\n');
    int wanted = before->first - 1;
    while (wanted + 1 < before->last && was[wanted].startsWith("//")) ++wanted;

    std::optional<int> best;
    double bestScore = 0;
    for (int line = 0; line < now.size(); ++line) {
        // The neighbours decide between lines that look alike, and recognise a line that was rewritten.
        const double own = likeness(was[wanted], now[line]);
        const double around = (likeness(was.value(wanted - 1), now.value(line - 1)) +
                               likeness(was.value(wanted + 1), now.value(line + 1))) /
                              2;
        const double score = own + around / 3;
        if (own >= 0.5 && score > std::max(bestScore, 0.7)) {
            best = line + 1;
            bestScore = score;
        }
    }
    if (!best) return std::nullopt;
    return LineRange{*best, endOfBrackets(bareLines(edited), *best)};
}

} // namespace cuaderno
