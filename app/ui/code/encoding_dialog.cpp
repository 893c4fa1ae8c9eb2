#include "ui/code/encoding_dialog.h"

#include "ui/controls.h"

#include <QApplication>
#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollBar>

namespace cuaderno {
namespace {

QString originOf(Encoding encoding) {
    if (encoding == Encoding::Windows1252)
        return EncodingDialog::tr("Windows: Dev-C++, Code::Blocks, Notepad");
    return encoding == Encoding::Cp437 ? EncodingDialog::tr("MS-DOS in English: Turbo C, Borland C++")
                                       : EncodingDialog::tr("MS-DOS in Spanish");
}

/// The only ones in which the code pages differ.
QString linesOutsideAscii(const QString& text) {
    QStringList shown;
    for (int number = 1; const QString& line : text.split('\n')) {
        if (std::ranges::any_of(line, [](QChar character) { return character.unicode() > 127; }))
            shown += QString("%1  ").arg(number, 4) + line.trimmed();
        ++number;
    }
    return shown.join('\n');
}

} // namespace

EncodingDialog::EncodingDialog(const Document& document, const Theme& theme, QWidget* parent)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Encoding of %1").arg(QFileInfo(document.path()).fileName()));
    resize(760, 600);
    QLabel* question = plainLabel(
        tr("Choose the one in which the accents and the drawings look right; if two do, either will serve. "
           "The file does not change, and your edits will be saved in that encoding."));
    question->setWordWrap(true);
    QBoxLayout* column = lineUp(this, QBoxLayout::TopToBottom, {question}, {12, 12, 12, 12}, 6);

    auto* choices = new QButtonGroup(this);
    for (const Encoding encoding : codePages) {
        const auto text = decodeSource(document.bytes(), encoding);
        auto* choice = new QRadioButton(nameOf(encoding) + " · " + originOf(encoding));
        choice->setObjectName(nameOf(encoding));
        choice->setEnabled(text.has_value());
        choices->addButton(choice, static_cast<int>(encoding));
        auto* preview =
            new QPlainTextEdit(text ? linesOutsideAscii(*text)
                                    : tr("It cannot be this one: the file has bytes that it does not use."));
        preview->setObjectName(nameOf(encoding));
        preview->setAccessibleName(nameOf(encoding));
        preview->setReadOnly(true);
        preview->setLineWrapMode(QPlainTextEdit::NoWrap);
        preview->setFont(theme.codeFont());
        for (const QPlainTextEdit* other : findChildren<QPlainTextEdit*>()) {
            QScrollBar* theirs = other->verticalScrollBar();
            connect(theirs, &QScrollBar::valueChanged, preview->verticalScrollBar(), &QScrollBar::setValue);
            connect(preview->verticalScrollBar(), &QScrollBar::valueChanged, theirs, &QScrollBar::setValue);
        }
        connect(preview, &QPlainTextEdit::cursorPositionChanged, choice, &QRadioButton::click);
        column->addWidget(choice);
        column->addWidget(preview, 1);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* use = buttons->addButton(tr("Use this encoding"), QDialogButtonBox::AcceptRole);
    use->setObjectName("useEncoding");
    use->setEnabled(false);
    column->addWidget(buttons);
    connect(choices, &QButtonGroup::idToggled, use, [use] { use->setEnabled(true); });
    // Qt's arrows choose only once something has been chosen.
    connect(qApp, &QApplication::focusChanged, choices, [choices](QWidget* left, QWidget* reached) {
        auto* choice = qobject_cast<QRadioButton*>(reached);
        if (choice && choice->group() == choices && qobject_cast<QRadioButton*>(left))
            choice->setChecked(true);
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(use, &QPushButton::clicked, this, [this, choices] {
        emit chosen(static_cast<Encoding>(choices->checkedId()));
        accept();
    });
}

} // namespace cuaderno
