// The compiler's answers to the editor.
#include "session/assistant.h"
#include "support/play.h"

using namespace cuaderno;
using namespace cuaderno::test;

class AssistanceTest : public QObject {
    Q_OBJECT

    Assistant m_assistant;

    /// The place is marked by "@" in the source.
    Answer ask(Question::Kind kind, QByteArray source, const std::string& prefix = {}) {
        source.prepend("#include <juego.h>\n");
        const QByteArray before = source.left(source.indexOf('@'));
        const SourceLocation place{"a.cpp", static_cast<int>(before.count('\n')) + 1,
                                   static_cast<int>(before.size() - before.lastIndexOf('\n'))};
        std::optional<Answer> answer;
        m_assistant.ask({{"a.cpp", source.replace('@', "").toStdString()}}, {kind, place, prefix},
                        [&](const Answer& given) { answer = given; });
        eventually([&] { return answer.has_value(); });
        return answer.value();
    }

    static QStringList namesIn(const Answer& answer) {
        QStringList names;
        for (const Symbol& symbol : answer.symbols) names += QString::fromStdString(symbol.name);
        return names;
    }

private slots:
    void theLearnersNamesComeBeforeTheApis() {
        QCOMPARE(namesIn(ask(Question::Kind::Complete, "void dibujarCosa(); int main() { /* ñ */ @DIBUJARc",
                             "DIBUJARc")),
                 (QStringList{"dibujarCosa", "dibujarCirculo", "dibujarCircunferencia"}));
    }

    void membersAreOfferedAfterADot() {
        QCOMPARE(
            namesIn(ask(Question::Kind::Complete, "struct P { int año, x; } p; int main() { roto; p.@ }")),
            (QStringList{"año", "x"}));
    }

    void aSignatureMarksTheArgumentBeingTyped() {
        const Symbol symbol = ask(Question::Kind::Signature, "int main() { azar(1,@ }").symbols.at(0);
        QCOMPARE(symbol.declaration.substr(symbol.argumentBegin, symbol.argumentEnd - symbol.argumentBegin),
                 "int maximo");
    }

    void aNameIsDescribedByItsComment() {
        QCOMPARE(ask(Question::Kind::Describe, "int main() { az@ar(1, 2); }").symbols.at(0).documentation,
                 "Un número entero al azar entre `minimo` y `maximo`, ambos incluidos.");
        QCOMPARE(
            ask(Question::Kind::Describe, "int f(Caja c) { return c.an@cho; }").symbols.at(0).documentation,
            "Cuánto mide hacia la derecha.");
        const Symbol own = ask(Question::Kind::Describe,
                               "void saltar();\nint main() { @saltar(); }\n// Sube.\nvoid saltar() {}")
                               .symbols.at(0);
        QCOMPARE(own.definition.line, 5);
    }

    void theReferenceListsTheApi() {
        const QStringList names = namesIn(ask(Question::Kind::Reference, "@"));
        QVERIFY(names.contains("siguienteFotograma") && names.contains("toca") && !names.contains("printf"));
    }
};

CUADERNO_TEST_MAIN(AssistanceTest)
#include "assistance_test.moc"
