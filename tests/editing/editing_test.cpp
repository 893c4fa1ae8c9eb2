// The editor's changes to text.
#include "editing/color_literal.h"
#include "editing/comments.h"
#include "editing/indentation.h"
#include "editing/line_diff.h"
#include "editing/number_literal.h"
#include "support/environment.h"

using namespace cuaderno;
using namespace cuaderno::test;

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void aNudgedNumberKeepsItsStyle_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("steps");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* line, int steps, const char* result) {
            QTest::addRow("%s by %d", line, steps) << line << steps << result;
        };
        row("x = 60;", -61, "x = -1;");
        row("año = -2;", 5, "año = 3;");
        row("f(0.05f)", -7, "f(-0.02f)");
        row("x = .5;", 6, "x = 1.1;");
        row("x = 2.;", 1, "x = 3.;");
        row("x = 1.5e-3;", 1, "x = 1.6e-3;");
        row("a - 3", -5, "a - -2");
        row("a-3", -5, "a- -2");
        row("x = 0x0F;", 1, "x = 0x10;");
        row("x = 0b0011;", 1, "x = 0b0100;");
        row("x = 07;", 1, "x = 010;");
        row("x = 0;", 9, "x = 9;");
        row("x = 1u;", -5, "x = 0u;");
        row("x = 1'000;", 1, "x = 1001;");
        row("x = 99999999999999999999;", 1, "x = 99999999999999999999;");
    }
    void aNudgedNumberKeepsItsStyle() {
        QFETCH(QString, line);
        QFETCH(int, steps);
        QFETCH(QString, result);
        const NumberLiteral number = numberAt(line, line.indexOf(QRegularExpression("[0-9]"))).value();
        QCOMPARE(line.replace(number.start, number.text.size(), number.nudged(steps)), result);
    }

    void aDigitInANameIsNoNumber() { QVERIFY(!numberAt("x1 + año2", 1) && !numberAt("x1 + año2", 8)); }

    void coloursAreReadAndWritten() {
        const QList<ColorLiteral> colors =
            colorsIn("f(Color::Rojo, rgb(1, 2, 300), rgb(a, 2, 3), Color::Lila);");
        QCOMPARE(colors.size(), 2);
        QCOMPARE(codeFor(colors[0].color), "Color::Rojo");
        QCOMPARE(codeFor(colors[1].color), "rgb(1, 2, 255)");
        QCOMPARE(namedColors().size(), 16);
    }

    void commentingTwiceChangesNothing() {
        const QString lines = "    if (a)\n\n        // b\n        c();";
        QCOMPARE(withCommentsToggled(lines), "    // if (a)\n\n    //     // b\n    //     c();");
        QCOMPARE(withCommentsToggled(withCommentsToggled(lines)), lines);
    }

    void typedCodeGetsItsIndentation_data() {
        QTest::addColumn<QString>("code");
        const auto row = [](const char* name, const char* code) { QTest::newRow(name) << code; };
        row("a whole if", "void f() {\n    if (a) b(); // c {\n    d();\n}\ne();");
        row("no braces", "for (;;)\n    if (a)\n        b(\"{\");\nc();");
        row("else", "if (a)\n    b();\nelse\n    c();\nif (a) {\n    b();\n} else {\n    c();\n}\nd();");
        row("a switch", "switch (a) {\ncase 0:\ncase Tecla::A:\n    b();\n    break;\ndefault:\n    if (a) "
                        "{\n        b();\n    }\n    c();\n}\nd();");
        row("a long call", "for (;;)\n    a(1,\n        2,\n        3);\nb();");
        row("a long condition", "if (a &&\n    b) {\n    c();\n}\nd();");
        row("a block in a loop", "for (;;)\n    if (a) {\n        b();\n    }");
        row("braces on their own lines", "void f()\n{\n    if (a)\n    {\n        b();\n    }\n}");
        row("a table", "int a[] = {\n    1, 2,\n    3, 4,\n};\nb();");
    }
    void typedCodeGetsItsIndentation() {
        QFETCH(QString, code);
        QStringList lines{""};
        const QString keys = QString(code).remove(QRegularExpression("(?<=\n) +"));
        for (const QChar typed : keys) {
            if (typed == '\n')
                lines += "";
            else
                lines.back() += typed;
            if (const auto columns = indentationAfter(typed, lines))
                lines.back() = QString(*columns, ' ') + lines.back().trimmed();
        }
        QCOMPARE(lines.join('\n'), code);
    }

    void aLinePushedDownKeepsItsPlace() {
        QCOMPARE(indentationAfter('\n', {"    switch (a) {", "    case 0:", "        break;", "", "case 1:"}),
                 4);
        QCOMPARE(indentationAfter('\n', {"    if (a) {", "}"}), 4);
    }

    void aDiffHasTheChangesAndTheirSurroundings() {
        using enum DiffLine::Kind;
        QVERIFY(diffLines("a\nb", "a\nb").isEmpty());
        QVERIFY(diffLines("a;  // b", "a;     // b").isEmpty());
        QVERIFY(!diffLines("\"# #\"", "\"#  #\"").isEmpty());
        QVERIFY(diffLines("a\nb\nc\nd\ne\nf\ng", "b\nc\nd\ne\nf\ng\nh") ==
                (QList<DiffLine>{
                    {Removed, 1}, {Kept, 1}, {Kept, 2}, {Gap, 0}, {Kept, 5}, {Kept, 6}, {Added, 7}}));
    }
};

CUADERNO_TEST_MAIN(EditingTest)
#include "editing_test.moc"
