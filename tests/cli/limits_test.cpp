// Input past each stated limit, given to a command that has far less memory than reading it would take.
#include "protocol/limits.h"
#include "support/classroom.h"
#include "support/command.h"
#include "support/play.h"

#include <JlCompress.h>

#include <sys/resource.h>

using namespace cuaderno;
using namespace cuaderno::test;

class LimitsTest : public QObject {
    Q_OBJECT

    /// Of address space, for each process. Helpers then set limits of their own.
    static void capMemory() {
        rlimit limit{};
        getrlimit(RLIMIT_AS, &limit);
        limit.rlim_cur = 1024 * limits::mebibyte;
        if (!hasAddressSanitizer) setrlimit(RLIMIT_AS, &limit);
    }

    /// It takes no room on the disk.
    QString huge(const QString& name) const {
        const QString path = m_folder.write(name, "");
        QFile::resize(path, qint64{8} * 1024 * 1024 * 1024);
        return path;
    }

    QString many(const QString& pattern, std::size_t count) const {
        for (std::size_t index = 1; index <= count; ++index) {
            QFile file(m_folder.filePath(pattern.arg(index)));
            QDir().mkpath(QFileInfo(file).path());
            file.open(QIODevice::WriteOnly);
        }
        return QFileInfo(m_folder.filePath(pattern)).path();
    }

    QString game(const QString& name, const QString& before, const QString& body = {}) const {
        return m_folder.write(name + "/a.cpp", ("#include <vector>\n" + gameWith(body, before)).toUtf8());
    }

    static void addRow(const char* name, const QStringList& arguments, const char* words) {
        QTest::newRow(name) << arguments << words;
    }

    void addFileRows() const {
        addRow("a source", {"run", huge("a.cpp")}, "2 MB");
        addRow("a source, in the window", {huge("b.cpp")}, "2 MB");
        addRow("a source, for the web", {"export", m_folder.filePath("a.html"), "--game", huge("c.cpp")},
               "2 MB");
        huge("datos/mapa.dat");
        addRow("a program's data", {"run", game("datos", "puts(\"mapa.dat\");")}, "32 MB");
        many("niveles/nivel%1.txt", limits::programFiles);
        addRow("a program's files", {"run", game("niveles", "puts(\"nivel\");")}, "256 archivos");
        const QString plain = game("llano", "");
        addRow("a recording", {"run", plain, "--input", huge("a.rec")}, "16 MB");
        addRow("a recording that only just fits",
               {"run", plain, "--input",
                m_folder.write("b.rec", QByteArray(limits::recordingBytes - 1, '\n') + 'x')},
               "16777216");
        addRow("a run", {"run", plain, "--frames", QString::number(limits::frames + 1)}, "5184000");
        const QString course = writeSmallCourse(m_folder);
        huge("curso/uno/capitulo.md");
        addRow("a chapter", {"check", "--course", course}, "2 MB");
    }

    void addHandInRows() const {
        const auto grade = [this](const QString& path) {
            return QStringList{"grade", "--course", writeNewCourse(m_folder), path};
        };
        addRow("a hand-in", grade(huge("a.entrega")), "32 MB");
        m_folder.write("z/a.entrega", QByteArray(limits::handInBytes + 1, ' '));
        JlCompress::compressDir(m_folder.filePath("z.zip"), m_folder.filePath("z"));
        addRow("a hand-in in a ZIP", grade(m_folder.filePath("z.zip")), "32 MB");
        const auto withFiles = [](std::size_t count) {
            return bytesOf(handInOf("Ana", ""))
                .replace("\"archivos\": [",
                         "\"archivos\": [" + QByteArray("0,").repeated(static_cast<qsizetype>(count)));
        };
        addRow("a hand-in's files", grade(m_folder.write("b.entrega", withFiles(limits::handInFiles))),
               "4096 archivos");
        addRow("as many as fit in its bytes",
               grade(m_folder.write("c.entrega", withFiles(limits::handInBytes / 2 - 1000))),
               "4096 archivos");
        addRow("a class", grade(many("clase grande/%1.entrega", limits::handIns + 1)), "10000");
        constexpr std::size_t heavyBytes = 16 * limits::mebibyte;
        const QByteArray heavy = bytesOf(handInOf("Ana", QByteArray(heavyBytes, 'x')));
        const QString sample = m_folder.write("pesada.entrega", heavy);
        QStringList arguments = grade(sample);
        arguments += QStringList(limits::gradedBytes / heavyBytes, sample);
        addRow("a class's code", arguments, "512 MB");
    }

    void addGameRows() const {
        const auto run = [this](const char* name, const QString& before, const QString& body,
                                const char* words) {
            addRow(name, {"run", game(name, before, body)}, words);
        };
        run("memory", "std::vector<std::vector<char>> v;", "for (;;) v.emplace_back(1 << 20);", "256 MB");
        run("stack", "volatile char a[9 << 20]; a[0] = 1;", "", "pila");
        run("output", "", "for (;;) puts(\"hola\");", "1 MB");
        run("draws", "", "for (;;) dibujarPunto(1, 1);", "100000");
        run("timers", "for (;;) new Temporizador(\"t\", 9);", "", "10000 temporizadores");
        run("screen", "usarPantalla(1281, 200);", "", "1280");
        run("sliders", "for (int i = 0;; i++) ajuste(std::to_string(i), 1, 0, 2);", "", "32 ajustes");
        run("characters", "const int filas[8] = {}; for (int i = 200;; i++) definirCaracter(i, filas);", "",
            "256 caracteres");
        run("folder", "FILE* f = fopen(\"a\", \"w\"); fseek(f, 65 << 20, SEEK_SET); fputc(1, f); fclose(f);",
            "", "64 MB");
        run("deleted files", "",
            "FILE* f = fopen(\"a\", \"w\"); remove(\"a\"); fseek(f, 9 << 20, SEEK_SET); fputc(1, f); "
            "fflush(f); "
            "if (static int n; ++n == 9) for (;;) siguienteFotograma();",
            "64 MB");
    }

    Folder m_folder;

private slots:
    void itIsRefusedWithItsLimit_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("words");
        addFileRows();
        addHandInRows();
        addGameRows();
    }
    void itIsRefusedWithItsLimit() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, words);
        Command command(arguments, capMemory);
        const QString errors = command.errors();
        QVERIFY2(command.status() >= 0 && errors.contains(words), qUtf8Printable(errors));
    }
};

CUADERNO_TEST_MAIN(LimitsTest)
#include "limits_test.moc"
