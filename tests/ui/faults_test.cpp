// Half-typed code runs by itself. Each way that it can go wrong is explained, and the next edit recovers.
#include "support/window.h"

using namespace cuaderno;
using namespace cuaderno::test;

class FaultsTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    std::optional<Window> m_window;
    int m_moment = 0;

private slots:
    void initTestCase() { m_moment = m_window.emplace(m_folder).playAndHold(10); }

    void aFaultIsExplainedAndHarmless_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("status");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto program = [](const char* name, const QString& source, const char* status, int line,
                                const char* words) {
            QTest::newRow(name) << source << status << line << words;
        };
        // `before` is on line 4, and `body` on line 7.
        const auto game = [&](const char* name, const QString& before, const QString& body,
                              const char* status, int line, const char* words) {
            program(name,
                    "#include <array>\n#include <juego.h>\n#include <vector>\n" + before +
                        "\nint main() {\nwhile (siguienteFotograma()) {\n" + body + "\n}\n}\n",
                    status, line, words);
        };
        game("syntax error", "", "azar(1, 2)", "compile-error", 7, "punto y coma");
        program("missing main", "int f() { return 1; }", "compile-error", 0, "main");
        game("undefined function", "void saltar();", "saltar();", "compile-error", 7, "saltar");
        game("null pointer", "int* p;", "*p = 1;", "crashed", 7, "nulo");
        game("array index", "int a[3];", "a[numeroDeFotograma()] = 1;", "crashed", 7, "3 elementos");
        game("std::array index", "std::array<int, 3> a;", "a[numeroDeFotograma()] = 1;", "crashed", 7,
             "ndice");
        game("std::vector index", "std::vector<int> a(3);", "a[numeroDeFotograma()] = 1;", "crashed", 7,
             "ndice");
        game("division by zero", "int cero;", "azar(1, 7 / cero);", "crashed", 7, "entre cero");
        game("missing return", "int f(int n) { if (n) return 1; }", "f(0);", "crashed", 4, "return");
        game("runaway recursion", "int f(int n) { return n < 0 ? 0 : f(n + 1) + 1; }", "f(0);", "crashed", 4,
             "recursión");
        game("uncaught exception", "", "throw 3;", "crashed", 7, "excepción");
        game("endless loop", "", "while (true) {}", "hung", 7, "bucle infinito");
        game("endless loop before main", "int f() { for (;;) {} } int n = f();", "", "hung", 4,
             "bucle infinito");
        game("memory without end", "std::vector<std::vector<char>> v;", "for (;;) v.emplace_back(1 << 20);",
             "limit", 7, "memoria");
        game("flood of output", "", "for (;;) puts(\"hola\");", "limit", 7, "consola");
        game("flood of draws", "", "for (;;) dibujarPunto(1, 1);", "limit", 7, "dibujo");
        game("NaN coordinate", "float cero;", "dibujarCirculo(cero / cero, 1, 5);", "running", 7, "NaN");
        game("huge coordinate", "", "dibujarLinea(0, 0, 1e30, 1e30);", "running", 7, "coordenada");
        game("unknown sprite", "", "dibujarSprite(\"marsiano\", 1, 1);", "crashed", 7, "«marsiano»");
        program("endless template", "template <int N> struct A : A<N + 1> {};\nA<0> a;\nint main() {}",
                "compile-error", 1, "nunca terminaría");
        program("exploding template",
                "template <class, class> struct P;\ntemplate <int N, class T> struct A : A<N - 1, P<T, "
                "int>>, A<N - 1, P<T, char>> {};\n"
                "template <class T> struct A<0, T> {};\nA<60, int> a;\nint main() {}",
                "compile-error", 0, "plantilla");
        program("endless include", "#include \"/dev/zero\"\nint main() {}", "compile-error", 1, "/dev/zero");
    }
    void aFaultIsExplainedAndHarmless() {
        QFETCH(QString, source);
        QFETCH(QString, status);
        QFETCH(int, line);
        QFETCH(QString, words);
        Window& window = *m_window;
        window.paste(source);
        QVERIFY(eventually([&] { return !window.workbook.hasEditsToRun(); }));
        QCOMPARE(contentsOf(window.workbook.document()->path()), source.toUtf8());
        // The window answers while the code is still being built or run.
        const bool wasOn = window.find<QToolButton>("timers").isChecked();
        window.clickButton("timers");
        QCOMPARE(window.find<QToolButton>("timers").isChecked(), !wasOn);

        const RunState run = window.awaitEdit();
        QVERIFY2(nameOf(run.status) == status, accountOf(run));
        QVERIFY2(run.diagnostics.at(0).location.line == line, accountOf(run));
        QVERIFY(window.session().shown().picture);
        const auto& problems = window.find<ProblemList>();
        QVERIFY(eventually([&] { return problems.diagnostics() == run.diagnostics; }));
        QVERIFY2(problems.toPlainText().contains(words), qUtf8Printable(problems.toPlainText()));
        QCOMPARE(problems.toPlainText().contains(QString("Línea %1").arg(line)), line > 0);

        window.paste(window.workbook.document()->original());
        QCOMPARE(window.awaitEdit().frame, m_moment);
        QCOMPARE(window.colorAt({120, 100}), QColor(0xF0434F));
        QVERIFY(problems.diagnostics().empty());
    }

    void theLastGoodVersionIsMarkedAsSuch() {
        m_window->retype("Rojo", "Ro");
        m_window->awaitEdit();
        QVERIFY(m_window->notice().contains("última versión que funcionaba"));
        QCOMPARE(m_window->colorAt({120, 100}), QColor(0xF0434F));
    }
};

CUADERNO_TEST_MAIN(FaultsTest)
#include "faults_test.moc"
