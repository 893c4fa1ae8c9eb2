#include "ui/shell/learner_dialog.h"

#include "ui/dialogs.h"
#include "ui/shell/recent_folders.h"
#include "workspace/learners.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace cuaderno {
namespace {

constexpr auto foldersKey = "folders";

/// Two workspaces may bear one name.
QString labelOf(const QString& folder) {
    return ownerOf(folder) + " — " + folder;
}

void askForNewcomer(QWidget* window, const std::function<Result<void>(const QString& name)>& attempt) {
    askForText(window, LearnerDialog::tr("I am new"), LearnerDialog::tr("Your first name and surnames:"), {},
               attempt);
}

} // namespace

LearnerDialog::LearnerDialog(Workspace login, std::function<Result<void>(const Workspace&)> open,
                             QWidget* parent)
    : QDialog(parent), m_login(std::move(login)), m_open(std::move(open)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Who are you?"));
    resize(520, 380);
    for (const QString& folder : learnerFolders(m_login.folder())) addChoice(ownerOf(folder), folder);
    for (const QString& folder : recentFolders(foldersKey)) addChoice(labelOf(folder), folder);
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
    m_list->setCurrentRow(0); // or Enter would open a name that does not look chosen
    m_list->setFocus();
}

bool LearnerDialog::hasChoices(const QString& loginFolder) {
    return !learnerFolders(loginFolder).isEmpty() || !recentFolders(foldersKey).isEmpty();
}

void LearnerDialog::addChoice(const QString& text, const QString& folder) {
    (new QListWidgetItem(text, m_list))->setData(Qt::UserRole, folder);
}

void LearnerDialog::chooseCurrent() {
    if (!m_list->currentItem()) return;
    const QString folder = m_list->currentItem()->data(Qt::UserRole).toString();
    if (recentFolders(foldersKey).contains(folder)) return take(Workspace::reopen(folder));
    take(m_login.checkPresent().and_then([&] { return Workspace::open(folder); }));
}

void LearnerDialog::askForName() {
    askForNewcomer(this, [this](const QString& name) {
        return addLearner(m_login, name).map([this](const Workspace& added) { take(added); });
    });
}

void LearnerDialog::askForFolder() {
    askForPath(this, tr("Choose a folder for your work"), QFileDialog::Directory, {},
               std::bind_front(&LearnerDialog::askWhoUses, this));
}

void LearnerDialog::askWhoUses(const QString& folder) {
    const auto enter = [this](const Result<Workspace>& chosen) {
        if (chosen) rememberFolder(foldersKey, chosen->folder());
        take(chosen);
    };
    const auto askForNewName = [=, this] {
        askForNewcomer(this, [=](const QString& name) { return workspaceIn(folder, name).map(enter); });
    };
    const QStringList known = learnerFoldersIn(folder);
    if (known.isEmpty()) return askForNewName();
    QStringList choices{tr("I am new…")};
    std::ranges::transform(known, std::back_inserter(choices), labelOf);
    askForChoice(
        this, windowTitle(), tr("This folder already has work in it. Choose your name:"), choices,
        [=](qsizetype index) { index == 0 ? askForNewName() : enter(Workspace::open(known[index - 1])); });
}

void LearnerDialog::take(const Result<Workspace>& workspace) {
    if (const auto opened = workspace.and_then(m_open))
        accept();
    else
        m_problem->setText(opened.error().text());
}

} // namespace cuaderno
