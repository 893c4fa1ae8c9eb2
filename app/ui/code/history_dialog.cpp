#include "ui/code/history_dialog.h"

#include "ui/code/diff_html.h"
#include "ui/controls.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>

namespace cuaderno {

HistoryDialog::HistoryDialog(const Document& document, const Theme& theme, QWidget* parent)
    : QDialog(parent), m_document(document), m_backups(document.history().backups()),
      m_changes(new StyledText("versionChanges", tr("What restoring it would change"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("History of %1").arg(QFileInfo(document.path()).fileName()));
    resize(860, 520);
    for (const Backup& backup : std::as_const(m_backups))
        m_list->addItem(QLocale().toString(backup.made, "d MMM yyyy, HH:mm:ss"));
    m_list->addItem(tr("The original"));
    m_list->setAccessibleName(tr("Versions"));
    m_list->setFixedWidth(200);
    m_changes->setTheme(theme);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_restore = buttons->addButton(tr("Restore this version"), QDialogButtonBox::AcceptRole);
    lineUp(this, QBoxLayout::TopToBottom,
           {plainLabel(
                tr("Choose a version to see what restoring it would change. The present one is kept too.")),
            buttons},
           {12, 12, 12, 12}, 10)
        ->insertLayout(1, lineUp(nullptr, QBoxLayout::LeftToRight, {m_list, m_changes}, {}, 10));

    connect(m_list, &QListWidget::currentRowChanged, this, &HistoryDialog::showVersion);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_restore, &QPushButton::clicked, this, [this] {
        if (const auto version = versionAt(m_list->currentRow())) emit chosen(*version);
        accept();
    });
    // The newest is often the present one, which leaves nothing to see.
    m_list->setCurrentRow(!m_backups.isEmpty() && document.isSameAs(versionAt(0).value_or(QByteArray())) ? 1
                                                                                                         : 0);
    m_list->setFocus();
}

Result<QByteArray> HistoryDialog::versionAt(int row) const {
    if (row < 0 || row >= m_backups.size()) return m_document.originalBytes();
    return readSource(m_backups[row].path);
}

void HistoryDialog::showVersion(int row) {
    const auto version = versionAt(row);
    m_changes->showHtml(version ? diffHtml(m_document.text(), m_document.textOf(*version))
                                : version.error().text().toHtmlEscaped());
    m_restore->setEnabled(version && !m_document.isSameAs(*version));
}

} // namespace cuaderno
