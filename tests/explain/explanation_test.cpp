// Each explanation of a Clang diagnostic in lessons/errores.toml, against the programs that it gives as
// examples.
#include "explain/explanation.h"
#include "support/play.h"

#include <toml++/toml.h>

using namespace cuaderno;
using namespace cuaderno::test;

namespace {

struct Entry {
    int line = 0;
    QStringList clangIds;
    QString text;
    QStringList examples;
};

/// One string, or an array of them.
QStringList stringsOf(toml::node_view<const toml::node> value) {
    if (const auto text = value.value<std::string>()) return {QString::fromStdString(*text)};
    QStringList strings;
    if (const toml::array* array = value.as_array()) {
        for (const toml::node& item : *array) strings += stringsOf(toml::node_view(item));
    }
    return strings;
}

/// Clang's names have underscores where ours have hyphens.
QList<Entry> clangEntries() {
    const toml::table file = toml::parse(contentsOf(sourcePath("lessons/errores.toml")).toStdString());
    QList<Entry> entries;
    for (const toml::node& node : *file["explicacion"].as_array()) {
        const toml::node_view fields(node);
        const Entry entry{static_cast<int>(node.source().begin.line), stringsOf(fields["ids"]).filter("_"),
                          stringsOf(fields["texto"]).join(' ').simplified(), stringsOf(fields["ejemplo"])};
        if (!entry.clangIds.isEmpty()) entries += entry;
    }
    return entries;
}

const QRegularExpression placeholder(R"(\{\w+\})");

/// Whether it is the entry's text with something in each placeholder.
bool comesFrom(const QString& explanation, const Entry& entry) {
    QStringList parts = entry.text.split(placeholder);
    for (QString& part : parts) part = QRegularExpression::escape(part);
    return explanation.contains(
        QRegularExpression(QRegularExpression::anchoredPattern(parts.join("[^«»]+"))));
}

/// What the list of problems starts with: the first error alone, or else every warning.
std::vector<Diagnostic> listedOf(const RunState& run) {
    if (run.status == Status::CompileError) return {run.diagnostics.front()};
    return run.diagnostics;
}

} // namespace

class ExplanationTest : public QObject {
    Q_OBJECT

    const QList<Entry> m_entries = clangEntries();
    Session m_session;

    /// The entries that could have given this explanation, by their lines.
    QList<int> sourcesOf(const QString& explanation, const QString& id) const {
        QList<int> lines;
        for (const Entry& entry : m_entries) {
            if (entry.clangIds.contains(id) && comesFrom(explanation, entry)) lines += entry.line;
        }
        return lines;
    }

private slots:
    void atLeastEightyDiagnosticsAreExplained() {
        QStringList ids;
        for (const Entry& entry : m_entries) ids += entry.clangIds;
        ids.removeDuplicates();
        qInfo("%lld ids in %lld entries", ids.size(), m_entries.size());
        QVERIFY(ids.size() >= 80);
    }

    void theExamplesOfAnEntryTriggerItForEveryId_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < m_entries.size(); ++index)
            QTest::addRow("%s at line %d", qUtf8Printable(m_entries[index].clangIds.front()),
                          m_entries[index].line)
                << index;
    }
    void theExamplesOfAnEntryTriggerItForEveryId() {
        QFETCH(int, index);
        const Entry& entry = m_entries[index];
        QStringList withoutExample = entry.clangIds;
        for (const QString& example : entry.examples) {
            m_session.open(programOf(example), {}, 1);
            const RunState run = settle(m_session);
            const std::vector<Diagnostic> listed = listedOf(run);
            const auto found = std::ranges::find_if(listed, [&](const Diagnostic& diagnostic) {
                return entry.clangIds.contains(QString::fromStdString(diagnostic.id));
            });
            const QByteArray account = example.toUtf8() + '\n' + accountOf(run);
            QVERIFY2(found != listed.end(), account);

            const QString id = QString::fromStdString(found->id);
            const QString explanation = explain(*found);
            QVERIFY2(sourcesOf(explanation, id) == QList{entry.line}, account);
            QVERIFY2(!explanation.contains(placeholder), account);
            withoutExample.removeAll(id);
        }
        QVERIFY2(withoutExample.isEmpty(), qUtf8Printable("no example of " + withoutExample.join(", ")));
    }
};

CUADERNO_TEST_MAIN(ExplanationTest)
#include "explanation_test.moc"
