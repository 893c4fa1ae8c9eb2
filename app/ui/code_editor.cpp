#include "ui/code_editor.h"

#include <QInputMethodEvent>
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexercpp.h>

namespace cuaderno {
namespace {

enum Marker : std::uint8_t { RevealedLine, ErrorLine, WarningLine };
enum Indicator : std::uint8_t { ErrorText = 8, WarningText };
enum Margin : std::uint8_t { Numbers, Symbols };

bool continuesCharacter(const QByteArray& utf8, qsizetype position) {
    return position < utf8.size() && (static_cast<uchar>(utf8[position]) & 0xC0U) == 0x80U;
}

} // namespace

CodeEditor::CodeEditor(const QString& text) {
    setObjectName("editor");
    setAccessibleName(tr("Code"));
    setUtf8(true);
    setEolMode(EolUnix);
    auto* cpp = new QsciLexerCPP(this);
    setLexer(cpp);
    // The lexer cannot know what a header defines, and would grey out live code.
    SendScintilla(SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
    setAutoIndent(true);
    setIndentationsUseTabs(false);
    setTabWidth(4);
    setBackspaceUnindents(true);
    setBraceMatching(SloppyBraceMatch);
    setCaretWidth(2);
    setCaretLineVisible(true);
    setExtraAscent(1);
    setExtraDescent(1);
    setScrollWidth(1);
    setScrollWidthTracking(true);

    setMarginLineNumbers(Numbers, true);
    setMarginWidth(Symbols, 12);
    setMarginMarkerMask(Symbols, (1U << ErrorLine) | (1U << WarningLine));
    markerDefine(Background, RevealedLine);
    markerDefine(Circle, ErrorLine);
    markerDefine(RightTriangle, WarningLine);
    indicatorDefine(SquigglePixmapIndicator, ErrorText);
    indicatorDefine(DashesIndicator, WarningText);

    // Keys that would surprise a beginner, or that the window uses.
    for (const auto command : {QsciCommand::LineCut, QsciCommand::LineTranspose,
                               QsciCommand::SelectionLowerCase, QsciCommand::SelectionUpperCase,
                               QsciCommand::ZoomIn, QsciCommand::ZoomOut, QsciCommand::EditToggleOvertype})
        standardCommands()->find(command)->setKey(0);
    standardCommands()
        ->find(QsciCommand::Redo)
        ->setAlternateKey((Qt::CTRL | Qt::SHIFT | Qt::Key_Z).toCombined());

    setText(text);
    connect(this, &QsciScintilla::linesChanged, this, &CodeEditor::fitLineNumbers);
    connect(this, &QsciScintilla::textChanged, this, [this] { markerDeleteAll(RevealedLine); });
}

void CodeEditor::setTheme(const Theme& theme) {
    using Cpp = QsciLexerCPP;
    QsciLexer* cpp = lexer();
    cpp->setDefaultPaper(theme.color("surface"));
    cpp->setPaper(theme.color("surface"));
    cpp->setColor(theme.color("ink"));
    cpp->setFont(theme.codeFont());
    cpp->setEolFill(false);
    const auto paint = [&](const char* color, std::initializer_list<int> styles) {
        for (const int style : styles) cpp->setColor(theme.color(color), style);
    };
    paint("muted",
          {Cpp::Comment, Cpp::CommentLine, Cpp::CommentDoc, Cpp::CommentLineDoc, Cpp::PreProcessorComment});
    paint("keyword", {Cpp::Keyword, Cpp::PreProcessor});
    paint("number", {Cpp::Number});
    paint("text", {Cpp::DoubleQuotedString, Cpp::SingleQuotedString, Cpp::RawString, Cpp::UnclosedString});

    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, theme.color("surface"));
    setMarginsFont(theme.codeFont());
    setMarginsBackgroundColor(theme.color("surface"));
    setMarginsForegroundColor(theme.color("muted"));
    setCaretForegroundColor(theme.color("ink"));
    setCaretLineBackgroundColor(theme.color("panel"));
    setSelectionBackgroundColor(theme.color("selection"));
    resetSelectionForegroundColor();
    setMatchedBraceBackgroundColor(theme.color("selection"));
    setMatchedBraceForegroundColor(theme.color("ink"));
    setUnmatchedBraceBackgroundColor(theme.color("errorGround"));
    setUnmatchedBraceForegroundColor(theme.color("error"));

    QColor revealed = theme.color("good");
    revealed.setAlpha(36); // translucent, so that it also shows on the caret's line
    setMarkerBackgroundColor(revealed, RevealedLine);
    for (const auto& [marker, indicator, color] :
         {std::tuple(ErrorLine, ErrorText, "error"), std::tuple(WarningLine, WarningText, "warning")}) {
        setMarkerBackgroundColor(theme.color(color), marker);
        setMarkerForegroundColor(theme.color(color), marker);
        setIndicatorForegroundColor(theme.color(color), indicator);
    }
    fitLineNumbers();
}

void CodeEditor::replaceText(const QString& text) {
    const QByteArray before = this->text().toUtf8();
    const QByteArray after = text.toUtf8();
    if (before == after) return;
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    while (continuesCharacter(before, head)) --head;
    qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
        before.rbegin();
    while (continuesCharacter(before, before.size() - tail)) --tail;

    beginUndoAction();
    SendScintilla(SCI_SETTARGETRANGE, static_cast<unsigned long>(head),
                  static_cast<long>(before.size() - tail));
    SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(after.size() - head - tail),
                  after.constData() + head);
    endUndoAction();
}

void CodeEditor::reveal(LineRange lines) {
    markerDeleteAll(RevealedLine);
    for (int line = lines.first; line <= lines.last; ++line) markerAdd(line - 1, RevealedLine);
    SendScintilla(SCI_GOTOPOS, SendScintilla(SCI_GETLINEINDENTPOSITION, lines.first - 1));
    const auto room = static_cast<int>(SendScintilla(SCI_LINESONSCREEN)) - (lines.last - lines.first);
    setFirstVisibleLine(std::max(0, lines.first - 1 - std::max(room / 3, 1)));
    setFocus();
}

void CodeEditor::goTo(const SourceLocation& place) {
    reveal({place.line, place.line});
    markerDeleteAll(RevealedLine);
    SendScintilla(SCI_GOTOPOS, positionOf(place));
}

void CodeEditor::underline(const std::vector<Diagnostic>& diagnostics) {
    for (const auto& [severity, marker, indicator] :
         {std::tuple(Severity::Error, ErrorLine, ErrorText),
          std::tuple(Severity::Warning, WarningLine, WarningText)}) {
        markerDeleteAll(marker);
        SendScintilla(SCI_SETINDICATORCURRENT, indicator);
        SendScintilla(SCI_INDICATORCLEARRANGE, 0, length());
        for (const Diagnostic& diagnostic : diagnostics) {
            if (diagnostic.severity != severity) continue;
            markerAdd(diagnostic.location.line - 1, marker);
            long start = positionOf(diagnostic.location);
            // Something missing at the end of a line is marked under its last character.
            if (start == SendScintilla(SCI_GETLINEENDPOSITION, diagnostic.location.line - 1))
                start = SendScintilla(SCI_POSITIONBEFORE, start);
            const long end = std::max(SendScintilla(SCI_WORDENDPOSITION, start, 1),
                                      SendScintilla(SCI_POSITIONAFTER, start));
            SendScintilla(SCI_INDICATORFILLRANGE, start, end - start);
        }
    }
}

void CodeEditor::inputMethodEvent(QInputMethodEvent* event) {
    emit composingChanged(!event->preeditString().isEmpty());
    QsciScintilla::inputMethodEvent(event);
}

QByteArray CodeEditor::fromMimeData(const QMimeData* source, bool& rectangular) const {
    // A null would cut the text short, and make a file that is no longer text.
    return QsciScintilla::fromMimeData(source, rectangular).replace('\0', "");
}

long CodeEditor::positionOf(const SourceLocation& place) const {
    const int line = std::clamp(place.line, 1, lines()) - 1;
    const long start = SendScintilla(SCI_POSITIONFROMLINE, line);
    const long end = SendScintilla(SCI_GETLINEENDPOSITION, line);
    const long columns = std::clamp(place.column - 1L, 0L, SendScintilla(SCI_COUNTCHARACTERS, start, end));
    return SendScintilla(SCI_POSITIONRELATIVE, start, columns);
}

void CodeEditor::fitLineNumbers() {
    setMarginWidth(Numbers, QString::number(std::max(lines(), 100)) + '0');
}

} // namespace cuaderno
