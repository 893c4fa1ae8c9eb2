#include "ui/shell/own_game_menu.h"

#include "files/file_io.h"
#include "files/file_kind.h"
#include "protocol/dialect.h"
#include "ui/dialogs.h"

#include <QRegularExpression>

namespace cuaderno {

using Tone = GameNotice::Tone;

OwnGameMenu::OwnGameMenu(Workbook& workbook, CodePane& code, QWidget* window)
    : QMenu(tr("My games"), window), m_workbook(workbook), m_code(code) {
    setObjectName("ownGames");
    connect(this, &QMenu::aboutToShow, this, &OwnGameMenu::listGames);
}

void OwnGameMenu::askForNewGame(GameStart start) {
    QString suggestion = tr("My game");
    for (int number = 2; QFileInfo::exists(mainFileOfOwnGame(m_workbook.workspace(), suggestion)); ++number)
        suggestion = tr("My game") + ' ' + QString::number(number);
    askForText(
        parentWidget(), tr("New game"), tr("What is your game called?"), suggestion,
        [this, start](const QString& name) {
            return startOwnGame(m_workbook.workspace(), name, start).and_then([this](const QString& main) {
                return m_workbook.openFile(main);
            });
        });
}

void OwnGameMenu::askForNewHeader() {
    askForText(parentWidget(), tr("Add a code file"),
               tr("What is the file called? Your program will include it."), "nave.h",
               [this](const QString& name) { return addHeader(name); });
}

Result<void> OwnGameMenu::addHeader(QString name) {
    static const QRegularExpression compiledApart(R"(\.(c|cc|cpp)$)");
    if (!name.endsWith(".h") && !name.endsWith(".hpp")) name = name.remove(compiledApart) + ".h";
    Document& main = *m_workbook.document();
    if (!main.encoding()) return failure(m_workbook.nameOf(main), tr("choose its encoding first"));
    // Including juego.h would make it another kind of program.
    const QByteArray start = isClassic() ? "#pragma once\n\n" : "#pragma once\n\n#include <juego.h>\n\n";
    return addFileBeside(m_workbook.workspace(), main.path(), name, start).map([&] {
        static const QRegularExpression include(R"(^#\s*include.*\n)", QRegularExpression::MultilineOption);
        QRegularExpressionMatch last;
        const qsizetype place = main.text().lastIndexOf(include, &last) < 0 ? 0 : last.capturedEnd();
        m_code.showFile(main);
        m_code.editor().replaceText(QString(main.text()).insert(place, "#include \"" + name + "\"\n"));
        m_workbook.rebuildIfNeeded();
        m_code.goTo({name.toStdString(), static_cast<int>(start.count('\n')) + 1, 1});
    });
}

void OwnGameMenu::addAssets(const QStringList& paths) {
    QStringList news;
    Tone tone = Tone::News;
    for (const QString& path : paths) {
        const QString name = QFileInfo(path).fileName();
        const auto added = readBytes(path).and_then([&](const QByteArray& bytes) {
            return addFileBeside(m_workbook.workspace(), m_workbook.document()->path(), name, bytes);
        });
        if (!added) {
            tone = Tone::Trouble;
            news += added.error().text();
        } else if (kindOfFile(name) == FileKind::Other) {
            tone = Tone::Trouble;
            news += tr("%1 is copied, but a program cannot use that kind of file. Save a picture as PNG.")
                        .arg(name);
        } else if (!isClassic() && name.endsWith(".png", Qt::CaseInsensitive)) {
            news += tr("Now you can draw it: dibujarSprite(\"%1\", x, y);").arg(name);
        } else {
            news += tr("%1 is now beside your program.").arg(name);
        }
    }
    m_code.announce(tone, news.join('\n'));
}

bool OwnGameMenu::isClassic() const {
    return dialectOf(m_workbook.editedSources()) != Dialect::Juego;
}

void OwnGameMenu::listGames() {
    clear();
    for (const QFileInfo& main : ownGames(m_workbook.workspace())) {
        addAction(menuText(nameOfGame(main)), this,
                  [this, main] { m_code.reportIfFailed(m_workbook.openFile(main.filePath())); });
    }
    if (isEmpty()) addAction(tr("You have not started any yet"))->setEnabled(false);
}

} // namespace cuaderno
