// Slips of one token in the course's games, and how many of them get an explanation of their own.
// CUADERNO_SEED picks other slips, and QT_LOGGING_RULES=mutations.debug=true prints each explanation.
#include "explain/explanation.h"
#include "session/source_places.h"
#include "support/play.h"

#include <QLoggingCategory>

#include <random>

using namespace cuaderno;
using namespace cuaderno::test;

namespace {

Q_LOGGING_CATEGORY(mutations, "mutations", QtInfoMsg)

std::vector<Program> courseGames() {
    std::vector<Program> games;
    for (const QFileInfo& folder :
         QDir(sourcePath("games")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.cpp"}, QDir::Files))
            games.push_back(loadProgram(file.filePath()).value());
    }
    return games;
}

/// Every token but the comments.
QList<QRegularExpressionMatch> codeTokensOf(const QString& source) {
    // \x22 is the double quote, which moc misreads in a raw string.
    static const QRegularExpression pattern(
        R"((?<comment>//.*|/\*[\s\S]*?\*/)|\x22(?:[^\x22\\\n]|\\.)*\x22|U?'(?:[^'\\\n]|\\.)*')"
        R"(|\d[\w.]*|\w+|::|->|\+\+|--|&&|\|\||<<|>>|[-+*/%<>=!]=|\S)",
        QRegularExpression::UseUnicodePropertiesOption);
    QList<QRegularExpressionMatch> tokens;
    for (const auto& match : pattern.globalMatch(source)) {
        if (!match.hasCaptured("comment")) tokens += match;
    }
    return tokens;
}

class Mutator {
public:
    explicit Mutator(unsigned seed) : m_random(seed) {}

    Program mutantOf(const std::vector<Program>& games) {
        Program game = games.at(below(std::ssize(games)));
        std::string& source = game.sources.front().bytes;
        source = mutated(QString::fromStdString(source)).toStdString();
        return game;
    }

private:
    enum Slip : std::uint8_t { Delete, Duplicate, Swap, Misspell, Replace, SlipCount };

    /// The standard distributions differ from one library to another.
    qsizetype below(qsizetype limit) { return static_cast<qsizetype>(m_random()) % limit; }

    QString mutated(const QString& source) {
        const auto tokens = codeTokensOf(source);
        const qsizetype index = below(tokens.size() - 1);
        const QRegularExpressionMatch& token = tokens[index];
        const QRegularExpressionMatch& next = tokens[index + 1];
        // The spaces keep a token from merging with its neighbours.
        const auto with = [&](const QString& text, qsizetype end) {
            return source.left(token.capturedStart()) + ' ' + text + ' ' + source.mid(end);
        };
        const qsizetype end = token.capturedEnd();
        QString text = token.captured();
        switch (below(SlipCount)) {
        case Delete: return with({}, end);
        case Duplicate: return with(text + ' ' + text, end);
        case Swap:
            return with(next.captured() + source.mid(end, next.capturedStart() - end) + ' ' + text,
                        next.capturedEnd());
        case Misspell: return with(misspelt(text), end);
        default: return with(tokens[below(tokens.size())].captured(), end);
        }
    }

    /// With one character dropped or changed.
    QString misspelt(QString text) {
        const qsizetype place = below(text.size());
        if (text.size() > 1 && below(2) == 0) return text.remove(place, 1);
        return text.replace(place, 1, QChar::fromLatin1(static_cast<char>('a' + below(26))));
    }

    std::mt19937 m_random;
};

std::optional<Diagnostic> firstErrorOf(const Program& program, Compiler& compiler) {
    std::vector<Diagnostic> diagnostics;
    const QObject listener;
    QObject::connect(&compiler, &Compiler::built, &listener,
                     [&](const BuildResult& result) { diagnostics = result.diagnostics; });
    compiler.build(program.sources);
    if (!eventually([&] { return !compiler.isBuilding(); })) qFatal("the compiler never answered");
    placeInSource(diagnostics, program);
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    return error == diagnostics.end() ? std::nullopt : std::optional(*error);
}

QString accountOfError(const Diagnostic& error) {
    return QString::fromStdString('[' + error.id + "] " + error.textBefore + "‸" + error.textAfter)
               .simplified() +
           "\n    " + describe(error);
}

} // namespace

class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void nearlyEveryFirstErrorHasItsOwnExplanation() {
        constexpr int wanted = 300;
        const std::vector<Program> games = courseGames();
        QVERIFY(!games.empty());
        Mutator mutator(qEnvironmentVariable("CUADERNO_SEED", "1").toUInt());
        Compiler compiler;

        int broken = 0;
        int explained = 0;
        for (int tried = 0; broken < wanted; ++tried) {
            QVERIFY2(tried < 3 * wanted, "too few mutations fail to compile");
            const std::optional<Diagnostic> error = firstErrorOf(mutator.mutantOf(games), compiler);
            if (!error) continue;
            // Our own ids, such as "compiler-unavailable", would count as explained.
            QVERIFY2(error->id.find('-') == std::string::npos, qUtf8Printable(accountOfError(*error)));
            ++broken;
            if (specificExplanation(*error)) {
                ++explained;
                qCDebug(mutations).noquote() << accountOfError(*error);
            } else {
                qCInfo(mutations).noquote() << "unexplained:" << accountOfError(*error);
            }
        }
        qInfo("%d of %d first errors are explained", explained, broken);
        QVERIFY(explained * 100 >= broken * 95);
    }
};

CUADERNO_TEST_MAIN(MutationTest)
#include "mutation_test.moc"
