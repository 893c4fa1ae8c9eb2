// The diagnostics of the newest code, in the learner's words and in the compiler's.
#pragma once

#include "protocol/diagnostic.h"
#include "ui/theme.h"

#include <QTextBrowser>

namespace cuaderno {

class ProblemList : public QTextBrowser {
    Q_OBJECT

public:
    ProblemList();

    void setTheme(const Theme& theme);
    /// Those in `editedFile` link to their line.
    void present(std::vector<Diagnostic> diagnostics, std::string editedFile);
    const std::vector<Diagnostic>& diagnostics() const { return m_diagnostics; }

signals:
    void chosen(const cuaderno::Diagnostic& diagnostic);

private:
    void fill();

    std::vector<Diagnostic> m_diagnostics;
    std::string m_editedFile;
};

} // namespace cuaderno
