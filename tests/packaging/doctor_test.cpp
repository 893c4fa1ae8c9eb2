// `cuaderno doctor` on computers that lack things, and the advice on one without a display.
#include "sandbox/file_access.h"
#include "support/command.h"
#include "variable.h"

#include <seccomp.h>
#include <sys/prctl.h>

using namespace cuaderno;
using namespace cuaderno::test;

class DoctorTest : public QObject {
    Q_OBJECT

    /// Makes this process's kernel look like one that was built without seccomp's filters.
    static void hideSeccomp() {
        scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(seccomp), 0);
        const scmp_arg_cmp setsFilter{0, SCMP_CMP_EQ, PR_SET_SECCOMP, 0};
        seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(prctl), 1, &setsFilter);
        seccomp_load(filter);
        seccomp_release(filter);
    }

    static void hideLandlock() {
        scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
        seccomp_load(filter);
        seccomp_release(filter);
    }

    static void expect(int status, const QStringList& phrases, const std::function<void()>& beforeExec = {}) {
        Command command({"doctor"}, beforeExec);
        const int actual = command.status();
        const QString said = command.readAllStandardOutput();
        for (const QString& phrase : phrases) QVERIFY2(said.contains(phrase), qUtf8Printable(said));
        QVERIFY2(said.count("FALTA") == status, qUtf8Printable(said));
        QCOMPARE(actual, status);
    }

private slots:
    void aWholeSystemLacksNothing() {
        expect(0, {"seccomp: activo", sandbox::hasLandlock() ? "Landlock: activo" : "Landlock: este núcleo",
                   "aviso    Pantalla", "bien     Juegos para la web", "No falta nada."});
    }

    void aKernelWithoutLandlockOnlyDoesLess() {
        expect(0, {"aviso    Aislamiento con Landlock", "bien     Juegos en C++"}, hideLandlock);
    }

    void aKernelWithoutSeccompBlamesNoPackage() {
        expect(1, {"FALTA    Aislamiento con seccomp"}, hideSeccomp);
    }

    void aKernelWithoutSeccompBlamesNoProgram() {
        Command run({"run", "--json", sourcePath("games/marciano/a.cpp")}, hideSeccomp);
        QCOMPARE(run.nextJson()["diagnostics"][0]["id"].toString(), "compiler-unavailable");
    }

    void aMissingToolIsNamedWithItsPackage() {
        const Folder empty;
        const Variable path("PATH", empty.path());
        expect(1, {"FALTA    Juegos para la web", "wasm-", "binaryen"});
    }

    void missingFontsAreNamed() {
        const Folder folder;
        const Variable fonts("FONTCONFIG_FILE",
                             folder.write("fonts.conf", "<fontconfig><cachedir>" + folder.path().toUtf8() +
                                                            "</cachedir></fontconfig>"));
        expect(1, {"FALTA    Tipos de letra: Inter", "fonts-inter"});
    }

    void aWorkspaceThatCannotBeWrittenIsNamed() {
        const Folder folder;
        const Variable data("XDG_DATA_HOME", folder.write("un archivo", ""));
        expect(1, {"FALTA    Carpeta de tu trabajo", "un archivo/cuaderno"});
    }

    void withoutADisplayItSaysWhatElseWorks_data() {
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("none is named") << QStringList();
        QTest::newRow("Qt cannot open it") << QStringList{"QT_QPA_PLATFORM=xcb"};
    }
    void withoutADisplayItSaysWhatElseWorks() {
        QFETCH(QStringList, settings);
        QProcess command;
        command.start("env", QStringList{"-uDISPLAY", "-uWAYLAND_DISPLAY", "-uQT_QPA_PLATFORM"}
                                 << settings << QCoreApplication::applicationDirPath() + "/cuaderno");
        QVERIFY(command.waitForFinished());
        const QString said = command.readAllStandardError();
        QVERIFY2(said.contains("./start export web"), qUtf8Printable(said));
        QCOMPARE(command.exitCode(), 2);
    }
};

CUADERNO_TEST_MAIN(DoctorTest)
#include "doctor_test.moc"
