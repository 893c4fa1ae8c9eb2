// How a lesson finds its lines, also after the learner has moved them.
#include "course/anchor.h"
#include "support/environment.h"

using namespace cuaderno;
using namespace cuaderno::test;

class AnchorTest : public QObject {
    Q_OBJECT

    static QString source() {
        return "const int PASO = 3;\n"
               "void mover();\n"
               "// Un paso.\n"
               "void mover() {\n"
               "    texto(\"}\");\n"
               "    x += PASO * sentido;\n"
               "}\n";
    }

private slots:
    void aNameIsItsDefinitionWithItsComment() {
        QVERIFY(findAnchor({"mover", {}}, source()) == (LineRange{3, 7}));
    }
    void aRangeRunsFromOneNameToAnother() {
        QVERIFY(findAnchor({"PASO..mover", {}}, source()) == (LineRange{1, 7}));
    }
    void aQuoteIsItsLine() { QVERIFY(findAnchor({{}, "x += PASO"}, source()) == (LineRange{6, 6})); }
    void anAmbiguousQuoteIsAnError() {
        QVERIFY(findAnchor({{}, "PASO"}, source()).error().contains("2 líneas"));
    }

    void aLineIsFollowedWhenItIsMovedAndChanged() {
        const QString edited = "\n\n" + source().replace("x += PASO", "x -= 2 * PASO");
        QVERIFY(followAnchor({{}, "x += PASO"}, source(), edited) == (LineRange{8, 8}));
    }

    void aDeletedLineIsNotMistakenForAnother() {
        QVERIFY(!followAnchor({{}, "x += PASO"}, source(), source().remove("    x += PASO * sentido;\n")));
    }
};

CUADERNO_TEST_MAIN(AnchorTest)
#include "anchor_test.moc"
