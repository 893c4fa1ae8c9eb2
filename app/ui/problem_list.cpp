#include "ui/problem_list.h"

#include "course/markup.h"
#include "explain/explanation.h"

namespace cuaderno {

ProblemList::ProblemList() {
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setOpenLinks(false);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { emit chosen(Diagnostic(m_diagnostics.at(url.path().toUInt()))); });
}

void ProblemList::setTheme(const Theme& theme) {
    setFont(theme.textFont());
    document()->setDefaultStyleSheet(theme.textStyleSheet());
    fill();
}

void ProblemList::present(std::vector<Diagnostic> diagnostics, std::string editedFile) {
    m_diagnostics = std::move(diagnostics);
    m_editedFile = std::move(editedFile);
    fill();
}

void ProblemList::fill() {
    constexpr int longestText = 600; // a template's name can run to megabytes
    QVariantList problems;
    for (const Diagnostic& diagnostic : m_diagnostics) {
        const SourceLocation& place = diagnostic.location;
        const bool isError = diagnostic.severity == Severity::Error;
        const bool isInEditor = place.file == m_editedFile && place.line > 0;
        QString where = isInEditor ? tr("Line %1").arg(place.line) : QString();
        if (!isInEditor && place.line > 0)
            where = tr("%1, line %2").arg(QString::fromStdString(place.file), QString::number(place.line));
        problems += QVariantMap{{"index", problems.size()},
                                {"severity", isError ? "error" : "warning"},
                                {"kind", isError ? tr("Error") : tr("Warning")},
                                {"isInEditor", isInEditor},
                                {"place", where},
                                {"explanation", explain(diagnostic).left(longestText)},
                                {"message", QString::fromStdString(diagnostic.message).left(longestText)}};
    }
    setHtml(Markup(":/ui/problems.html").fill({{"problems", problems}, {"nothing", tr("No problems.")}}));
}

} // namespace cuaderno
