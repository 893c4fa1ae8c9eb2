#include "ui/code/problem_list.h"

#include "course/markup.h"
#include "explain/explanation.h"

#include <QScrollBar>

namespace cuaderno {
namespace {

constexpr int longestText = 600; // a template's name can run to megabytes

QVariant offerOf(const std::vector<Replacement>& fix) {
    if (fix.empty()) return false;
    const QString text = QString::fromStdString(fix.front().text).trimmed();
    if (fix.size() > 1) return ProblemList::tr("Fix it");
    if (text.isEmpty()) return ProblemList::tr("Remove it");
    return (fix.front().begin == fix.front().end ? ProblemList::tr("Add “%1”")
                                                 : ProblemList::tr("Change it to “%1”"))
        .arg(text);
}

} // namespace

ProblemList::ProblemList(bool offersFixes)
    : StyledText("problems", tr("Problems")), m_offersFixes(offersFixes) {
    connect(this, &QTextBrowser::anchorClicked, this, &ProblemList::follow);
}

void ProblemList::present(std::vector<Diagnostic> diagnostics, std::string mainFile) {
    m_diagnostics = std::move(diagnostics);
    m_mainFile = std::move(mainFile);
    m_listsAll = false;
    m_openMessages.clear();
    fill();
}

std::vector<Diagnostic> ProblemList::listed() const {
    if (m_listsAll || m_diagnostics.empty()) return m_diagnostics;
    // A fault at run time has no cascade, and a warning may well be its cause.
    if (m_diagnostics.front().severity != Severity::Error || !m_diagnostics.front().stack.empty())
        return m_diagnostics;
    return {m_diagnostics.front()};
}

void ProblemList::follow(const QUrl& url) {
    const QString kind = url.scheme();
    const auto index = url.path().section('/', 0, 0).toUInt();
    const Diagnostic diagnostic = m_diagnostics.at(index);
    if (kind == "place") return emit placeChosen(diagnostic.location);
    if (kind == "call")
        return emit placeChosen(diagnostic.stack.at(url.path().section('/', 1).toUInt()).location);
    if (kind == "fix") return emit fixChosen(diagnostic.fix);
    if (kind == "message")
        m_openMessages += index;
    else
        m_listsAll = true;
    const int scrolled = verticalScrollBar()->value();
    fill();
    verticalScrollBar()->setValue(scrolled);
}

void ProblemList::fill() {
    QVariantList problems;
    for (const Diagnostic& diagnostic : listed()) {
        const bool isError = diagnostic.severity == Severity::Error;
        const QVariant message = QString::fromStdString(diagnostic.message).left(longestText);
        problems += QVariantMap{{"index", problems.size()},
                                {"severity", isError ? "error" : "warning"},
                                {"kind", isError ? tr("Error") : tr("Warning")},
                                {"place", nameOf(diagnostic.location)},
                                {"explanation", explain(diagnostic).left(longestText)},
                                {"fix", m_offersFixes ? offerOf(diagnostic.fix) : false},
                                {"message", m_openMessages.contains(problems.size()) ? message : false},
                                {"calls", callsOf(diagnostic)}};
    }
    const auto hidden = static_cast<qsizetype>(m_diagnostics.size()) - problems.size();
    const QVariant more = tr("Show %1 more. Fix this one first: it may be their cause.").arg(hidden);
    showHtml(Markup(":/ui/problems.html")
                 .fill({{"problems", problems},
                        {"more", hidden > 0 ? more : false},
                        {"showMessage", tr("Original message")},
                        {"nothing", tr("No problems.")}}));
    emit listChanged();
}

QVariant ProblemList::nameOf(const SourceLocation& place) const {
    if (place.line == 0) return false;
    if (place.file == m_mainFile) return tr("Line %1").arg(place.line);
    return tr("%1, line %2").arg(QString::fromStdString(place.file), QString::number(place.line));
}

QVariantList ProblemList::callsOf(const Diagnostic& diagnostic) const {
    QVariantList calls;
    for (const Call& call : diagnostic.stack) {
        QString where =
            (calls.isEmpty() ? tr("In %1") : tr("Called from %1")).arg(QString::fromStdString(call.function));
        if (call.location.line > 0) {
            const QString place = nameOf(call.location).toString();
            where += ", " + (call.location.file == m_mainFile ? place.toLower() : place);
        }
        calls += QVariantMap{{"call", calls.size()},
                             {"where", where},
                             {"values", QString::fromStdString(call.values).left(longestText)}};
    }
    return calls;
}

} // namespace cuaderno
