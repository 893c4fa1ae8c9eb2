#include "ui/shell/learner_dialog.h"

#include "ui/dialogs.h"
#include "workspace/learners.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QSettings>

namespace cuaderno {
namespace {

constexpr auto foldersKey = "folders";

QStringList rememberedFolders() {
    return QSettings().value(foldersKey).toStringList();
}

void remember(const QString& folder) {
    constexpr qsizetype mostKept = 40;
    QStringList folders = QStringList{folder} + rememberedFolders();
    folders.removeDuplicates();
    QSettings().setValue(foldersKey, folders.mid(0, mostKept));
}

} // namespace

LearnerDialog::LearnerDialog(Workspace login, std::function<Result<void>(const Workspace&)> open,
                             QWidget* parent)
    : QDialog(parent), m_login(std::move(login)), m_open(std::move(open)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Who are you?"));
    resize(520, 380);
    for (const QString& folder : learnerFolders(m_login.folder()))
        addChoice(QFileInfo(folder).fileName(), folder);
    for (const QString& folder : rememberedFolders()) addChoice(tr("The folder %1").arg(folder), folder);
    addChoice(tr("This computer's common workbook"), m_login.folder());
    m_list->setAccessibleName(windowTitle());
    m_problem->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    const auto add = [&](const char* name, const QString& text, void (LearnerDialog::*action)()) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ResetRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, action);
    };
    add("newLearner", tr("I am new…"), &LearnerDialog::askForName);
    add("otherFolder", tr("USB stick or network…"), &LearnerDialog::askForFolder);
    lineUp(
        this, QBoxLayout::TopToBottom,
        {plainLabel(tr("Choose your name. Each person's work is kept apart.")), m_list, m_problem, buttons},
        {12, 12, 12, 12}, 10);
    connect(buttons, &QDialogButtonBox::accepted, this, &LearnerDialog::chooseCurrent);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &LearnerDialog::chooseCurrent);
    m_list->setFocus();
}

bool LearnerDialog::hasChoices(const QString& loginFolder) {
    return !learnerFolders(loginFolder).isEmpty() || !rememberedFolders().isEmpty();
}

void LearnerDialog::addChoice(const QString& text, const QString& folder) {
    (new QListWidgetItem(text, m_list))->setData(Qt::UserRole, folder);
}

void LearnerDialog::chooseCurrent() {
    if (!m_list->currentItem()) return;
    const QString folder = m_list->currentItem()->data(Qt::UserRole).toString();
    if (rememberedFolders().contains(folder)) return take(Workspace::reopen(folder));
    take(m_login.checkPresent().and_then([&] { return Workspace::open(folder); }));
}

void LearnerDialog::askForName() {
    askForText(this, tr("I am new"), tr("Your first name and surnames:"), {}, [this](const QString& name) {
        return addLearner(m_login, name).map([this](const Workspace& added) { take(added); });
    });
}

void LearnerDialog::askForFolder() {
    askForPath(this, tr("Choose a folder for your work"), QFileDialog::Directory, {},
               std::bind_front(&LearnerDialog::askWhoUses, this));
}

void LearnerDialog::askWhoUses(const QString& folder) {
    QString prompt = tr("Your first name and surnames:");
    if (const QStringList known = learnersIn(folder); !known.isEmpty())
        prompt = tr("This folder has the work of: %1.").arg(known.join(", ")) + ' ' + prompt;
    askForText(this, windowTitle(), prompt, {}, [this, folder](const QString& name) {
        return workspaceIn(folder, name).map([this](const Workspace& chosen) {
            remember(chosen.folder());
            take(chosen);
        });
    });
}

void LearnerDialog::take(const Result<Workspace>& workspace) {
    if (const auto opened = workspace.and_then(m_open))
        accept();
    else
        m_problem->setText(opened.error().text());
}

} // namespace cuaderno
