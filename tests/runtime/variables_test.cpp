// Reading a program's variables, whatever state it has left them in.
#include "session/value_tree.h"
#include "support/command.h"
#include "support/play.h"

using namespace cuaderno;
using namespace cuaderno::test;

class VariablesTest : public QObject {
    Q_OBJECT

    static RunState inspect(const QString& source, int frame, const Inquiry& inquiry = {.variables = true}) {
        Session session;
        session.inquire(inquiry);
        session.open(
            programOf("#include <array>\n#include <juego.h>\n#include <string>\n#include <vector>\n" +
                      source),
            {}, frame);
        return settle(session);
    }

    static QString jsonIn(const RunState& run) {
        return QJsonDocument(jsonOf(treeOf(run.variables))).toJson(QJsonDocument::Compact);
    }

private slots:
    void eachKindOfValueIsRead_data() {
        QTest::addColumn<QString>("declaration");
        QTest::addColumn<QString>("json");
        const auto row = [](const char* declaration, const char* json) {
            QTest::newRow(declaration) << declaration << json;
        };
        row("short v = -3;", "-3");
        row("long long v = -9007199254740993;", "-9007199254740993");
        row("float v = 1.3f;", "1.3");
        row("bool v = true;", "true");
        row("char v = 'a';", "\"a\"");
        row("unsigned char v = 200;", "200");
        row("enum class E { Uno, Dos = -2 } v = E::Dos;", "\"Dos\"");
        row("struct B { int b = 1; }; struct S : B { int bits : 4 = -2; Punto p{3, 4}; } v;",
            "{\"b\":1,\"bits\":-2,\"p\":{\"x\":3,\"y\":4}}");
        row("int v[2][3] = {{1, 2, 3}, {4, 5, 6}};", "[[1,2,3],[4,5,6]]");
        row("char v[9] = \"año\";", "\"año\"");
        row("std::array<double, 2> v{0.1, 2};", "[0.1,2]");
        row("std::vector<std::string> v{\"ñu\", \"un texto que no cabe dentro\"};",
            "[\"ñu\",\"un texto que no cabe dentro\"]");
        row("std::vector<bool> v{true, false};", "[true,false]");
        row("int* v = new int(7);", "7");
        row("int* v = nullptr;", "null");
        row("int* v = (int*)0x1234567;", "\"puntero no válido\"");
    }
    void eachKindOfValueIsRead() {
        QFETCH(QString, declaration);
        QFETCH(QString, json);
        const QString loop = " while (siguienteFotograma()) {} }";
        QCOMPARE(jsonIn(inspect(declaration + " int main() {" + loop, 2)), "{\"v\":" + json + '}');
        QCOMPARE(jsonIn(inspect("int main() { " + declaration + loop, 2)), "{\"v\":" + json + '}');
    }

    void hugeAndCircularValuesAreCutShort() {
        const RunState run =
            inspect("std::vector<int> v(5000000); struct N { N* a; N* b; } n{&n, &n}; int last = 4;" +
                        gameWith("").section('\n', 1),
                    2);
        const QJsonObject values = jsonOf(treeOf(run.variables));
        QCOMPARE(values["v"].toArray().size(), 2049);
        QCOMPARE(values["v"].toArray().last().toString(), "… 4997952");
        QCOMPARE(values["last"].toInt(), 4);
    }

    void theLoopsOwnVariablesShowUnlessTheyAreGone() {
        QCOMPARE(jsonIn(inspect("int main() {\nwhile (siguienteFotograma()) {\nint n = "
                                "numeroDeFotograma();\nstd::vector<int> v(n);\n}\nint after = 1;\n}",
                                7)),
                 "{\"n\":7}");
    }

    void aFinishedProgramShowsItsLastValues() {
        QCOMPARE(
            jsonIn(inspect(
                "std::vector<int> v{1};\nint main() { int x = 3; for (int i = 0; i < 4; i++) x++;\n}", 1)),
            "{\"v\":[1],\"x\":7}");
    }

    void aPinnedValueGetsARowForEachChange() {
        const RunState run = inspect(
            "Punto p[2];\nint main() { while (siguienteFotograma()) p[1].x = numeroDeFotograma() / 10; }", 25,
            {.pinned = {{"p", "1", "x"}, {"nada"}}});
        QVERIFY(run.trace == (std::deque<TraceRow>{{1, {"0", ""}}, {10, {"1", ""}}, {20, {"2", ""}}}));
    }

    void watchingARunDoesNotChangeIt() {
        const QString source =
            "#include <cstdio>\nstd::vector<int> v;\nint main() { while (siguienteFotograma()) { "
            "v.push_back(1); printf(\"%p %p \", (void*)v.data(), (void*)new int); } }";
        QCOMPARE(inspect(source, 300, {.variables = true, .pinned = {{"v", "0"}}, .digests = true}).console,
                 inspect(source, 300, {}).console);
    }

    void theCommandGivesTheSameValues() {
        const Folder folder;
        Command run({"run", folder.write("a.cpp", gameWith("x += 2;", "int x = 0;").toUtf8()), "--frames",
                     "21", "--json", "--variables"});
        QCOMPARE(run.nextJson()["variables"].toObject(), (QJsonObject{{"x", 42}}));
    }
};

CUADERNO_TEST_MAIN(VariablesTest)
#include "variables_test.moc"
