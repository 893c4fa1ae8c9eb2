// The small dialogs that menus and links open. None of them blocks.
#pragma once

#include "files/file_problem.h"

#include <QFileDialog>
#include <QProgressDialog>

namespace cuaderno {

class BackgroundCommand;

/// It takes its patterns in capitals too, as MS-DOS wrote names.
QString fileFilter(const QString& name, const QString& patterns);

/// `then` gets one path, unless the mode allows more.
void askForPaths(QWidget* window, const QString& title, QFileDialog::FileMode mode, const QString& filter,
                 std::function<void(const QStringList& paths)> then);
void askForPath(QWidget* window, const QString& title, QFileDialog::FileMode mode, const QString& filter,
                std::function<void(const QString& path)> then);
void askWhereToSave(QWidget* window, const QString& title, const QString& suggestedName,
                    std::function<void(const QString& path)> then);

/// Asks again, with the cause, until the attempt succeeds or the user gives up.
void askForText(QWidget* window, const QString& title, const QString& prompt, const QString& suggestion,
                const std::function<Result<void>(const QString& text)>& attempt);

void askForChoice(QWidget* window, const QString& title, const QString& prompt, const QStringList& choices,
                  const std::function<void(qsizetype index)>& then);

/// Enter and Escape mean no.
void askToConfirm(QWidget* window, const QString& title, const QString& question, std::function<void()> then);

void showPicture(QWidget* window, const QString& title, const QImage& picture);

/// Takes the command over, and cancels it if the user asks.
void showProgressOf(BackgroundCommand* command, QWidget* window, const QString& label);

} // namespace cuaderno
