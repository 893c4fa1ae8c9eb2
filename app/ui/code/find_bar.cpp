#include "ui/code/find_bar.h"

#include <QKeyEvent>

namespace cuaderno {

using Sci = QsciScintillaBase;

FindBar::FindBar() {
    setObjectName("fileBar");
    m_wanted->setObjectName("wanted");
    m_wanted->setPlaceholderText(tr("Find"));
    m_wanted->setAccessibleName(m_wanted->placeholderText());
    m_replacement->setObjectName("replacement");
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_replacement->setAccessibleName(m_replacement->placeholderText());
    m_exact.setCheckable(true);
    m_exact.setObjectName("exactWord");
    m_replaceAll.setObjectName("replaceAll");
    lineUp(m_replaceRow, QBoxLayout::LeftToRight,
           {m_replacement, buttonFor(&m_replace), buttonFor(&m_replaceAll)}, {}, 2);
    QBoxLayout* rows = lineUp(this, QBoxLayout::TopToBottom, {m_replaceRow}, {8, 4, 4, 4}, 3);
    rows->insertLayout(
        0, lineUp(nullptr, QBoxLayout::LeftToRight,
                  {m_wanted, m_outcome, buttonFor(&m_exact), buttonFor(&m_previous, Qt::ToolButtonIconOnly),
                   buttonFor(&m_next, Qt::ToolButtonIconOnly), buttonFor(&m_close, Qt::ToolButtonIconOnly)},
                  {}, 2));
    for (QWidget* before = m_wanted;
         QWidget * next : m_replaceRow->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        setTabOrder(std::exchange(before, next), next);
    hide();

    const auto searchAgain = [this] {
        selectFrom(m_editor->SendScintilla(Sci::SCI_GETSELECTIONSTART), /*isForward=*/true);
    };
    connect(m_wanted, &QLineEdit::textEdited, this, searchAgain);
    connect(&m_exact, &QAction::toggled, this, searchAgain);
    connect(&m_previous, &QAction::triggered, this, [this] { findNext(false); });
    connect(&m_next, &QAction::triggered, this, [this] { findNext(true); });
    connect(&m_replace, &QAction::triggered, this, &FindBar::replaceOne);
    connect(&m_replaceAll, &QAction::triggered, this, &FindBar::replaceAll);
    connect(&m_close, &QAction::triggered, this, [this] {
        m_editor->setFocus();
        hide();
    });
}

void FindBar::setTheme(const Theme& theme) {
    m_previous.setIcon(theme.icon("previous"));
    m_next.setIcon(theme.icon("next"));
    m_close.setIcon(theme.icon("close"));
}

void FindBar::open(CodeEditor& editor, bool replaces) {
    m_editor = &editor;
    if (editor.hasSelectedText() && !editor.selectedText().contains('\n'))
        m_wanted->setText(editor.selectedText());
    m_outcome->clear();
    m_replaceRow->setVisible(replaces);
    show();
    m_wanted->setFocus();
    m_wanted->selectAll();
}

void FindBar::findNext(bool isForward) {
    selectFrom(m_editor->SendScintilla(isForward ? Sci::SCI_GETSELECTIONEND : Sci::SCI_GETSELECTIONSTART),
               isForward);
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) return m_close.trigger();
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) return QFrame::keyPressEvent(event);
    if (m_replacement->hasFocus())
        replaceOne();
    else
        findNext(!event->modifiers().testFlag(Qt::ShiftModifier));
}

std::optional<std::pair<long, long>> FindBar::search(long from, long to) const {
    const QByteArray wanted = m_wanted->text().toUtf8();
    m_editor->SendScintilla(Sci::SCI_SETSEARCHFLAGS,
                            m_exact.isChecked() ? Sci::SCFIND_MATCHCASE | Sci::SCFIND_WHOLEWORD : 0);
    m_editor->SendScintilla(Sci::SCI_SETTARGETRANGE, from, to);
    if (wanted.isEmpty() ||
        m_editor->SendScintilla(Sci::SCI_SEARCHINTARGET, static_cast<uintptr_t>(wanted.size()),
                                wanted.constData()) < 0)
        return std::nullopt;
    return std::pair(m_editor->SendScintilla(Sci::SCI_GETTARGETSTART),
                     m_editor->SendScintilla(Sci::SCI_GETTARGETEND));
}

void FindBar::selectFrom(long position, bool isForward) {
    const long end = isForward ? m_editor->length() : 0;
    auto match = search(position, end);
    if (!match) match = search(m_editor->length() - end, end);
    if (match) m_editor->SendScintilla(Sci::SCI_SETSEL, match->first, match->second);
    m_outcome->setText(match || m_wanted->text().isEmpty() ? QString() : tr("Not found"));
}

void FindBar::replaceOne() {
    const std::pair selection(m_editor->SendScintilla(Sci::SCI_GETSELECTIONSTART),
                              m_editor->SendScintilla(Sci::SCI_GETSELECTIONEND));
    if (search(selection.first, selection.second) == selection) {
        m_editor->replaceRange(selection.first, selection.second, m_replacement->text());
        m_editor->moveCaret(selection.first + static_cast<long>(m_replacement->text().toUtf8().size()));
    }
    findNext(true);
}

void FindBar::replaceAll() {
    QString replaced;
    long copied = 0;
    int count = 0;
    for (; const auto match = search(copied, m_editor->length()); ++count)
        replaced += m_editor->text(static_cast<int>(std::exchange(copied, match->second)),
                                   static_cast<int>(match->first)) +
                    m_replacement->text();
    m_editor->replaceText(replaced + m_editor->text(static_cast<int>(copied), m_editor->length()));
    m_outcome->setText(tr("Replaced: %1").arg(count));
}

} // namespace cuaderno
