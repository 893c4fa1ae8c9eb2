#include "ui/dialogs.h"

#include "ui/controls.h"
#include "workbook/background_command.h"

#include <QDialogButtonBox>
#include <QFileSystemModel>
#include <QInputDialog>
#include <QMessageBox>
#include <QSettings>
#include <QStyledItemDelegate>

namespace cuaderno {
namespace {

QInputDialog* makeInputDialog(QWidget* window, const QString& title, const QString& prompt) {
    auto* dialog = new QInputDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText("<qt>" + prompt.toHtmlEscaped());
    dialog->findChild<QLabel*>()->setMinimumWidth(52 * dialog->fontMetrics().averageCharWidth());
    dialog->findChild<QLabel*>()->setWordWrap(true);
    return dialog;
}

QString sentenceOf(const FileProblem& problem) {
    return problem.file.isEmpty() ? problem.cause.left(1).toUpper() + problem.cause.mid(1) : problem.text();
}

/// Qt's list of files writes its dates in the system's language, which may not be ours.
class FileDates : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        constexpr int dateColumn = 3;
        QStyledItemDelegate::initStyleOption(option, index);
        if (const auto* files = qobject_cast<const QFileSystemModel*>(index.model());
            files && index.column() == dateColumn)
            option->text = QLocale().toString(files->lastModified(index), QLocale::ShortFormat);
    }
};

QFileDialog* makeFileDialog(QWidget* window, const QString& title, QFileDialog::FileMode mode,
                            const QString& filter) {
    static constexpr auto lastFolder = "lastFolder";
    auto* dialog = new QFileDialog(window, title, QSettings().value(lastFolder, QDir::homePath()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setItemDelegate(new FileDates(dialog));
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    if (!filter.isEmpty()) dialog->setNameFilters({filter, fileFilter(QObject::tr("All files"), "*")});
    QObject::connect(dialog, &QFileDialog::filesSelected, dialog, [](const QStringList& paths) {
        QSettings().setValue(lastFolder, QFileInfo(paths.front()).path());
    });
    return dialog;
}

} // namespace

QString fileFilter(const QString& name, const QString& patterns) {
    return QString("%1 (%2 %3)").arg(name, patterns, patterns.toUpper());
}

void askForPaths(QWidget* window, const QString& title, QFileDialog::FileMode mode, const QString& filter,
                 std::function<void(const QStringList&)> then) {
    QFileDialog* dialog = makeFileDialog(window, title, mode, filter);
    QObject::connect(dialog, &QFileDialog::filesSelected, window, std::move(then));
    dialog->open();
}

void askForPath(QWidget* window, const QString& title, QFileDialog::FileMode mode, const QString& filter,
                std::function<void(const QString&)> then) {
    askForPaths(window, title, mode, filter,
                [then = std::move(then)](const QStringList& paths) { then(paths.front()); });
}

void askWhereToSave(QWidget* window, const QString& title, const QString& suggestedName,
                    std::function<void(const QString&)> then) {
    const QString suffix = QFileInfo(suggestedName).suffix();
    QFileDialog* dialog = makeFileDialog(window, title, QFileDialog::AnyFile,
                                         fileFilter(QObject::tr(".%1 files").arg(suffix), "*." + suffix));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suggestedName);
    QObject::connect(dialog, &QFileDialog::fileSelected, window, std::move(then));
    dialog->open();
}

void askForText(QWidget* window, const QString& title, const QString& prompt, const QString& suggestion,
                const std::function<Result<void>(const QString&)>& attempt) {
    QInputDialog* dialog = makeInputDialog(window, title, prompt);
    dialog->setTextValue(suggestion);
    QObject::connect(
        dialog, &QInputDialog::textValueSelected, window,
        [=](const QString& text) {
            if (const auto done = attempt(text.trimmed()); !done)
                askForText(window, title, sentenceOf(done.error()), text, attempt);
        },
        Qt::QueuedConnection);
    dialog->open();
}

void askForChoice(QWidget* window, const QString& title, const QString& prompt, const QStringList& choices,
                  const std::function<void(qsizetype)>& then) {
    QInputDialog* dialog = makeInputDialog(window, title, prompt);
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(choices);
    QObject::connect(
        dialog, &QInputDialog::textValueSelected, window,
        [=](const QString& chosen) { then(choices.indexOf(chosen)); }, Qt::QueuedConnection);
    dialog->open();
}

void askToConfirm(QWidget* window, const QString& title, const QString& question,
                  std::function<void()> then) {
    auto* box =
        new QMessageBox(QMessageBox::Question, title, question, QMessageBox::Yes | QMessageBox::No, window);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::No);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QDialog::finished, window, [then = std::move(then)](int answer) {
        if (answer == QMessageBox::Yes) then();
    });
    box->open();
}

void showPicture(QWidget* window, const QString& title, const QImage& picture) {
    auto* dialog = new QDialog(window);
    dialog->setObjectName("picture");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    QLabel* label = plainLabel();
    label->setPixmap(QPixmap::fromImage(picture));
    label->setAccessibleName(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    lineUp(dialog, QBoxLayout::TopToBottom, {label, buttons}, {8, 8, 8, 8}, 8);
    dialog->show();
}

void showProgressOf(BackgroundCommand* command, QWidget* window, const QString& label) {
    // With no modality: a modal one would run the event loop from within setValue().
    auto* dialog = new QProgressDialog(label, QObject::tr("Cancel"), 0, 0, window);
    dialog->setWindowTitle("Cuaderno");
    dialog->setAutoReset(false);
    command->setParent(dialog);
    QObject::connect(command, &BackgroundCommand::progressed, dialog, [dialog](int done, int total) {
        dialog->setMaximum(total);
        dialog->setValue(done);
    });
    QObject::connect(command, &BackgroundCommand::finished, dialog, &QObject::deleteLater);
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, &QObject::deleteLater);
    dialog->show();
}

} // namespace cuaderno
