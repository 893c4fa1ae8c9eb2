#include "ui/code/console_view.h"

#include "protocol/limits.h"

#include <QScrollBar>

namespace cuaderno {

ConsoleView::ConsoleView(const Session& session) : m_session(session) {
    setObjectName("console");
    setAccessibleName(tr("Console"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setWordWrapMode(QTextOption::WrapAnywhere);
    document()->setDocumentMargin(10);
    setPlaceholderText(tr("What the program writes with printf or std::cout appears here."));

    m_throttle.setSingleShot(true);
    m_throttle.setInterval(std::chrono::milliseconds(50));
    connect(&m_throttle, &QTimer::timeout, this, &ConsoleView::refresh);
    connect(&session, &Session::changed, this, [this] {
        if (!m_throttle.isActive()) m_throttle.start();
    });
}

void ConsoleView::refresh() {
    const RunState& run =
        m_session.latest().console.empty() && m_session.isStale() ? m_session.shown() : m_session.latest();
    const std::string_view all = run.console;
    const std::size_t hidden = all.size() - std::min(all.size(), limits::shownConsoleBytes);
    QString text = (hidden > 0 ? "…" : "") + QString::fromUtf8(QByteArrayView(all.substr(hidden)));
    if (run.typing) text += QString::fromStdString(*run.typing) + "▏";
    if (text == m_text) return;

    QScrollBar& bar = *verticalScrollBar();
    const int position = bar.value();
    const bool followsEnd = position == bar.maximum();
    setPlainText(text);
    if (followsEnd) moveCursor(QTextCursor::End);
    bar.setValue(followsEnd ? bar.maximum() : position);
    if (std::exchange(m_text, text).isEmpty()) emit spoke();
}

} // namespace cuaderno
