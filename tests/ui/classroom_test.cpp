// Exercises, history and hand-ins in the real window.
#include "authoring/course_files.h"
#include "support/classroom.h"
#include "support/window.h"
#include "ui/code/history_dialog.h"
#include "ui/shell/desks.h"
#include "ui/shell/edit_menu.h"
#include "ui/shell/learner_dialog.h"
#include "workspace/learners.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

using namespace cuaderno;
using namespace cuaderno::test;

class ClassroomTest : public QObject {
    Q_OBJECT

    static void openExercise(const Window& window) {
        emit window.find<LessonView>().anchorClicked(QUrl("page:pelota/rebote"));
        settle(window.workbook.playback().session());
    }

    static QString verdictOn(const Window& window) {
        Window::press(Qt::Key_F9);
        eventually([&] { return window.find<QAction>("check").iconText() == "Comprobar"; });
        return window.find<StyledText>("verdict").toPlainText();
    }

    static QString tabOf(const Window& window) { return window.find<QTabBar>("pages").tabText(1); }

    template <class Widget>
    static Widget* visibleWindow() {
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* wanted = qobject_cast<Widget*>(widget); wanted && wanted->isVisible()) return wanted;
        }
        return nullptr;
    }

    static void answer(const QString& text) {
        auto* dialog = visibleWindow<QInputDialog>();
        dialog->setTextValue(text);
        dialog->accept();
        QCoreApplication::sendPostedEvents();
    }

private slots:
    void init() { QSettings().clear(); }

    void aFailureIsShownInTheGameAndASolutionIsTicked() {
        const Folder folder;
        Window window(folder, writeNewCourse(folder));
        openExercise(window);
        QVERIFY(verdictOn(window).contains("Esperaba que la pelota rebotara, pero salta de 320 a 0."));
        emit window.find<StyledText>("verdict").anchorClicked(QUrl("evidence:0"));
        settle(window.session());
        QCOMPARE(window.colorAt({3, 100}), QColor(0xFFD84A));
        QVERIFY(window.notice().startsWith("Aquí es donde falla «La pelota rebota"));

        window.paste(bouncingBall());
        window.awaitEdit();
        QVERIFY(window.find<StyledText>("verdict").toPlainText().contains("Has cambiado el código"));
        QVERIFY(verdictOn(window).contains("¡Resuelto!"));
        QVERIFY(window.find<QMenu>("chapters").actions().back()->text().endsWith("✓ 1/1"));
        window.find<QTabBar>("pages").setCurrentIndex(0);
        QVERIFY(eventually([&] { return !window.workbook.exercise(); }));
        QVERIFY(window.editor().text().contains("x = 0;"));
    }

    void theTickStaysOnlyWithCodeThatPassed() {
        const Folder folder;
        {
            Window window(folder, writeNewCourse(folder));
            openExercise(window);
            window.paste(bouncingBall());
            verdictOn(window);
            QCOMPARE(tabOf(window), "Ej. 1 ✓");
            window.paste(ballWith(""));
            window.awaitEdit();
            QCOMPARE(tabOf(window), "Ej. 1 ✎");
        }
        Window window(folder, writeNewCourse(folder));
        QVERIFY(window.find<QMenu>("chapters").actions().back()->text().endsWith("✎ 0/1"));
        openExercise(window);
        QVERIFY(window.find<StyledText>("verdict").toPlainText().contains("Lo resolviste con otro código"));
        QVERIFY(window.find<QAction>("solution").isEnabled());
        window.paste(bouncingBall());
        window.awaitEdit();
        QCOMPARE(tabOf(window), "Ej. 1 ✓");
    }

    void anImportTicksOnlyTheCodeThatItBrings_data() {
        QTest::addColumn<bool>("namesItsVersion");
        QTest::newRow("with versiones") << true;
        QTest::newRow("without") << false;
    }
    void anImportTicksOnlyTheCodeThatItBrings() {
        QFETCH(bool, namesItsVersion);
        HandIn solved = handInOf("Ana", bouncingBall().replace('\n', "\r\n"));
        solved.files.front().changed = QDateTime::currentDateTime().addDays(-1);
        Standing& standing = solved.standings["clase/pelota/rebote"] = {true, 0};
        if (namesItsVersion) standing.noteVerdict(fingerprintOf({{"pelota.cpp", bouncingBall()}}), true);
        const Folder folder;
        folder.write("trabajo/ejercicios/clase/pelota/rebote/pelota.cpp", ballWith(""));
        Window window(folder, writeNewCourse(folder));
        QCOMPARE(window.workbook.importWork(parseHandInOf("clase", bytesOf(solved), {}).value())->kept,
                 QStringList{Workspace::idOfExercise("clase", "pelota/rebote")});
        QCOMPARE(tabOf(window), "Ej. 1 ✎");
        solved.files.front().changed = QDateTime::currentDateTime().addDays(1);
        QVERIFY(window.workbook.importWork(solved));
        QCOMPARE(tabOf(window), "Ej. 1 ✓");
    }

    void progressThatNamesNoCodeKeepsItsTickUntilACheckFails() {
        const Folder folder;
        folder.write("trabajo/progreso.json",
                     "{\"ejercicios\": {\"clase/pelota/rebote\": {\"resuelto\": true}}}");
        folder.write("trabajo/ejercicios/clase/pelota/rebote/pelota.cpp", ballWith(""));
        const Window window(folder, writeNewCourse(folder));
        openExercise(window);
        QCOMPARE(tabOf(window), "Ej. 1 ✓");
        verdictOn(window);
        QCOMPARE(tabOf(window), "Ej. 1 ✎");
    }

    void hintsComeOneAtATimeAndThenTheSolution() {
        const Folder folder;
        const Window window(folder, writeNewCourse(folder));
        openExercise(window);
        const auto text = [&] { return window.find<LessonView>().toPlainText(); };
        QVERIFY(!text().contains("negativa"));
        window.find<QAction>("hint").trigger();
        QVERIFY(text().contains("negativa") && !text().contains("signo") &&
                !window.find<QAction>("solution").isEnabled());
        window.find<QAction>("hint").trigger();
        window.find<QAction>("solution").trigger();
        QVERIFY(text().contains("x < 0 || x > 320"));
    }

    void aPackedCourseHasNoSolutionButton() {
        const Folder folder;
        QVERIFY(
            copyCourse(loadCourse(writeNewCourse(folder)).value(), folder.filePath("p"), Solutions::LeftOut));
        const Window window(folder, folder.filePath("p"));
        openExercise(window);
        QVERIFY(window.find<QToolButton>("hint").isVisible());
        QVERIFY(!window.find<QToolButton>("solution").isVisible());
    }

    void theTitleNamesTheFolderAndTheLearnerAsSoonAsTheyAreKnown() {
        const Folder folder;
        const Window window(folder, writeNewCourse(folder));
        const QString place = folder.filePath("trabajo") + " — Cuaderno";
        QCOMPARE(window.main.windowTitle(), "Una pelota que se mueve — " + place);
        window.find<QAction>("handIn").trigger();
        answer("Ana Gil");
        QCOMPARE(window.main.windowTitle(), "Una pelota que se mueve — Ana Gil — " + place);
    }

    void handingInUnderAnotherNameMustBeConfirmed() {
        const Folder folder;
        folder.write("trabajo/nombre.txt", "Ana");
        const Window window(folder, writeNewCourse(folder));
        for (const auto& [button, name] :
             {std::pair(QMessageBox::No, "Ana"), std::pair(QMessageBox::Yes, "Pepe")}) {
            window.find<QAction>("handIn").trigger();
            answer("Pepe");
            visibleWindow<QMessageBox>()->button(button)->click();
            QCOMPARE(window.workbook.learnerName(), name);
        }
    }

    void aCheckOnTheProjectorShowsItsVerdict() {
        const Folder folder;
        const Window window(folder, writeNewCourse(folder));
        openExercise(window);
        Window::press(Qt::Key_F11);
        QVERIFY(verdictOn(window).contains("Esperaba") && window.find<StyledText>("verdict").isVisible());
        Window::press(Qt::Key_F11);
    }

    void thereIsAWayBackFromALink() {
        const Folder folder;
        const Window window(folder, writeNewCourse(folder));
        openExercise(window);
        Window::press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(window.workbook.page()->slug, "pelota");
    }

    void anEnlargedFigureCloses() {
        const Folder folder;
        const Window window(folder, sourcePath("lessons"));
        emit window.find<LessonView>().anchorClicked(QUrl("figure:0"));
        QTest::keyClick(&window.find<QDialog>("picture"), Qt::Key_Escape);
        QVERIFY(!visibleWindow<QDialog>());
    }

    void anotherCourseOpensFromTheMenu() {
        const Folder folder;
        Desks desks(loadCourse(writeSmallCourse(folder)).value(),
                    Workspace::open(folder.filePath("trabajo")).value());
        QVERIFY(desks.open(Workspace::open(folder.filePath("trabajo")).value(), {}));
        emit visibleWindow<MainWindow>() -> courseChosen(folder.path());
        QVERIFY(!visibleWindow<MainWindow>()->windowTitle().contains("pelota"));
        emit visibleWindow<MainWindow>() -> courseChosen(writeNewCourse(folder));
        QCoreApplication::processEvents();
        QVERIFY(visibleWindow<MainWindow>()->windowTitle().startsWith("Una pelota que se mueve"));
        QCOMPARE(lastChosenCourse().value_or(Course()).id, "clase");
        QVERIFY(QDir(writeNewCourse(folder)).removeRecursively());
        QVERIFY(!lastChosenCourse());
    }

    void anEarlierVersionComesBackFromTheHistory() {
        const Folder folder;
        Window window(folder);
        window.retype("Rojo", "Verde");
        window.clickButton("restore");
        window.find<QAction>("history").trigger();
        QVERIFY(window.find<StyledText>("versionChanges").toPlainText().contains("Color::Verde"));
        QTest::keyClick(&window.find<HistoryDialog>(), Qt::Key_Return);
        QVERIFY(window.editor().text().contains("Color::Verde"));
    }

    void anAuthorSeesTheirSavesAndALearnersVersionStays() {
        const Folder folder;
        Window window(folder);
        window.retype("Rojo", "Verde");
        window.awaitEdit();
        folder.write("curso/uno/capitulo.md", "# Recién escrito\n");
        QVERIFY(
            eventually([&] { return window.find<LessonView>().toPlainText().contains("Recién escrito"); }));
        folder.write("curso/uno/uno.cpp", "int main() {}\n");
        QVERIFY(eventually([&] { return window.banners().contains("versión nueva de uno.cpp"); }));
        QVERIFY(window.editor().text().contains("Verde"));
        folder.write("curso/curso.toml", "id = ");
        QVERIFY(eventually([&] { return window.banners().contains("curso.toml:1"); }));
    }

    void aNewDemoIsPreviewed() {
        const Folder folder;
        Window window(folder);
        folder.write("curso/uno/uno.rec", "seed 4321\n");
        QVERIFY(eventually([&] { return window.session().recording().seed == 4321; }));
    }

    void aChapterWhoseFilesComeAfterItsEntryIsPreviewed() {
        const Folder folder;
        const Window window(folder);
        const auto complainsOf = [&](const char* text) {
            return eventually([&] { return window.banners().contains(text); });
        };
        folder.write("curso/curso.toml", contentsOf(folder.filePath("curso/curso.toml")) +
                                             "\n[[parte.capitulo]]\nnumero = 3\ncarpeta = \"tres\"\nprograma "
                                             "= \"../games/tres/tres.cpp\"\nminutos = 5\n");
        QVERIFY(complainsOf("capitulo.md"));
        folder.write("curso/tres/capitulo.md", {});
        QVERIFY(complainsOf("«programa»"));
        folder.write("games/tres/tres.cpp", "int main() {}\n");
        QVERIFY(complainsOf("capitulo.md:1"));
        folder.write("curso/tres/capitulo.md", "# El tercero\n");
        QVERIFY(eventually(
            [&] { return window.find<QMenu>("chapters").actions().back()->text() == "3 · El tercero"; }));
        QCOMPARE(window.banners(), "");
    }

    void workIsHandedInBroughtHomeAndGraded() {
        const Folder school;
        {
            Window window(school, writeNewCourse(school));
            openExercise(window);
            window.paste(bouncingBall());
            window.find<QAction>("handIn").trigger();
            answer("Ana Gil");
            window.chooseFile(school.filePath("ana.entrega"));
            QVERIFY(window.banners().endsWith("Lleva tu trabajo de: ejercicio 1.1."));
        }
        const Folder home;
        const Window window(home, writeNewCourse(home));
        openExercise(window);
        window.find<QAction>("import").trigger();
        window.chooseFile(school.filePath("ana.entrega"));
        QCOMPARE(window.editor().text(), QString(bouncingBall()));
        QCOMPARE(window.banners(), "Ya tienes aquí tu trabajo de: ejercicio 1.1.");

        window.find<QAction>("grade").trigger();
        window.chooseFile(school.filePath("ana.entrega"));
        answer("1");
        QVERIFY2(eventually([&] { return window.banners().contains("las notas están en"); }),
                 qUtf8Printable(window.banners()));
        QVERIFY(contentsOf(window.banners().section(" están en ", 1) + "/notas.csv").contains("superado"));
    }

    void aTeacherPlaysAHandInAndCannotChangeIt() {
        const Folder folder;
        Desks desks(loadCourse(writeNewCourse(folder)).value(),
                    Workspace::open(folder.filePath("trabajo")).value());
        HandIn handIn = handInOf("Ana", bouncingBall());
        handIn.files += {"juegos/Suyo/juego.cpp", "int main() {}", handIn.made};
        QVERIFY(desks.openHandIn(handIn));
        const auto* window = visibleWindow<MainWindow>();
        QVERIFY(window->windowTitle().contains("Entrega de Ana"));
        const CodePane& code = *window->findChild<CodePane*>();
        QTest::keyClicks(&code.editor(), "x");
        QCOMPARE(code.editor().text(), QString(bouncingBall()));
        auto& games = *window->findChild<QMenu*>("ownGames");
        emit games.aboutToShow();
        games.actions().at(0)->trigger();
        QCOMPARE(code.editor().text(), "int main() {}");
        QVERIFY(!QFileInfo::exists(folder.filePath("trabajo")));
    }

    void aHandInOffersNoWayToEditIt() {
        const Folder folder;
        Desks desks(loadCourse(writeNewCourse(folder)).value(),
                    Workspace::open(folder.filePath("trabajo")).value());
        QVERIFY(desks.openHandIn(handInOf("Ana", ballWith("x = 0"))));
        const auto* window = visibleWindow<MainWindow>();
        QStringList enabled;
        for (const QAction* action : window->findChild<EditMenu*>()->actions()) {
            if (action->isEnabled() && !action->isSeparator()) enabled += action->text().section('\t', 0, 0);
        }
        QCOMPARE(enabled,
                 QStringList({"Copiar", "Buscar…", "Ir a la definición", "Ayuda sobre este nombre"}));
        const auto& problems = *window->findChild<ProblemList*>();
        QVERIFY(eventually([&] { return !problems.diagnostics().empty(); }));
        QVERIFY(!problems.diagnostics().front().fix.empty() && !problems.toHtml().contains("fix:"));
    }

    void inASharedFolderALearnerPicksTheirNameFromAList() {
        const Folder folder;
        const Folder share;
        QVERIFY(workspaceIn(share.path(), "Ana") && workspaceIn(share.path(), "Beto"));
        QString opened;
        auto* dialog = new LearnerDialog(
            Workspace::open(folder.path()).value(),
            [&](const Workspace& chosen) {
                opened = chosen.learnerName();
                return Result<void>();
            },
            nullptr);
        dialog->open();
        dialog->findChild<QPushButton*>("otherFolder")->click();
        emit visibleWindow<QFileDialog>() -> filesSelected({share.path()});
        answer(visibleWindow<QInputDialog>()->comboBoxItems().at(2));
        QCOMPARE(opened, "Beto");
    }

    void eachLearnerComesBackToWhereTheyWere() {
        const Folder folder;
        const Course course = loadCourse(writeNewCourse(folder)).value();
        Desks desks(course, Workspace::open(folder.filePath("trabajo")).value());
        const auto arrive = [](const QString& name) {
            visibleWindow<LearnerDialog>()->findChild<QPushButton*>("newLearner")->click();
            answer(name);
            QCoreApplication::processEvents();
            return visibleWindow<MainWindow>();
        };
        desks.askWhoIsThere({"pelota/rebote"});
        arrive("Ana")->findChild<QAction*>("changeLearner")->trigger();
        QVERIFY(desks.hasSeveralLearners());
        const MainWindow* second = arrive("Bruno");
        QCOMPARE(second->windowTitle(), "Una pelota que se mueve — Bruno — Cuaderno");
        second->findChild<QAction*>("changeLearner")->trigger();
        QCOMPARE(arrive("ana")->windowTitle(), "Que rebote — Ana — Cuaderno");
    }
};

CUADERNO_TEST_MAIN(ClassroomTest)
#include "classroom_test.moc"
