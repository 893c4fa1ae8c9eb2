// The end of what the program has printed, and the line that it is waiting for.
#pragma once

#include "session/session.h"

#include <QPlainTextEdit>

namespace cuaderno {

class ConsoleView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ConsoleView(const Session& session);

signals:
    /// It was empty, and no longer is.
    void spoke();

private:
    void refresh();

    const Session& m_session;
    QString m_text;
    QTimer m_throttle;
};

} // namespace cuaderno
