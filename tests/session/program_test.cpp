// Which files belong to a program.
#include "protocol/limits.h"
#include "support/play.h"

using namespace cuaderno;
using namespace cuaderno::test;

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void itTakesWhatItNamesAndNothingElse() {
        const Folder folder;
        folder.write("partes/nave.h", "const char* mapa = \"nivel\"; int vidas = 3;");
        folder.write("nivel1.txt", "#");
        folder.write("diario.txt", "secreto");
        const QString main = folder.write("a.cpp", "#include \"partes/nave.h\"\n" +
                                                       gameWith("dibujarNumero(0, 0, vidas);").toUtf8());
        const Program program = loadProgram(main).value();
        QCOMPARE(pathsOf(program, QDir("/")), (QStringList{"/a.cpp", "/partes/nave.h", "/nivel1.txt"}));
        QCOMPARE(textsOf(play(program, 1)), QStringList{"3"});
    }

    void aLinkIsNotFollowed() {
        const Folder folder;
        QVERIFY(QFile::link(folder.write("fuera/diario.txt", "secreto"), folder.filePath("mapa.txt")));
        QVERIFY(loadProgram(folder.write("a.cpp", "auto f = \"mapa.txt\";")).value().assets.empty());
    }

    void aSourcePastTheLimitIsRefused() {
        const Folder folder;
        QCOMPARE(loadProgram(folder.write("a.cpp", QByteArray(limits::sourceBytes + 1, ' '))).error().cause,
                 "supera el límite de 2 MB");
    }
};

CUADERNO_TEST_MAIN(ProgramTest)
#include "program_test.moc"
