#include "ui/code/code_editor.h"

#include "editing/comments.h"
#include "editing/indentation.h"

#include <QInputMethodEvent>
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexercpp.h>

namespace cuaderno {
namespace {

enum Marker : std::uint8_t { RevealedLine, ErrorLine, WarningLine };
enum Indicator : std::uint8_t { ErrorText = 8, WarningText, DraggableText };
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
    // QScintilla's own indentation misleads: it indents after a whole `if`, and not inside a `case`.
    connect(this, &QsciScintillaBase::SCN_CHARADDED, this, &CodeEditor::indentAfter);
    setIndentationsUseTabs(false);
    setTabWidth(indentationStep);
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
    indicatorDefine(RoundBoxIndicator, DraggableText);
    SendScintilla(SCI_CALLTIPSETPOSITION, 1); // above the line, clear of the completions

    // Keys that would surprise a beginner, or that the window uses.
    for (const auto command :
         {QsciCommand::LineCut, QsciCommand::LineTranspose, QsciCommand::SelectionLowerCase,
          QsciCommand::SelectionUpperCase, QsciCommand::ZoomIn, QsciCommand::ZoomOut,
          QsciCommand::EditToggleOvertype, QsciCommand::WordPartLeft, QsciCommand::WordPartLeftExtend})
        standardCommands()->find(command)->setKey(0);
    standardCommands()
        ->find(QsciCommand::Redo)
        ->setAlternateKey((Qt::CTRL | Qt::SHIFT | Qt::Key_Z).toCombined());

    setText(text);
    connect(this, &QsciScintillaBase::SCN_MODIFIED, this,
            [this](int /*position*/, int kind, const char* /*text*/, int bytes) {
                constexpr int bytesOfAStep = 64;
                if ((kind & SC_PERFORMED_USER) != 0 && (kind & (SC_MOD_INSERTTEXT | SC_MOD_DELETETEXT)) != 0)
                    m_undoBytes += bytesOfAStep + bytes;
            });
    connect(this, &QsciScintilla::cursorPositionChanged, this, [this] { m_isPassedThrough = false; });
    connect(this, &QsciScintilla::linesChanged, this, &CodeEditor::fitLineNumbers);
    connect(this, &QsciScintilla::textChanged, this, [this] {
        markerDeleteAll(RevealedLine);
        if (!m_isReplacing) emit edited();
    });
}

void CodeEditor::setTheme(const Theme& theme) {
    using Cpp = QsciLexerCPP;
    // Once the text has its new size, and the panes theirs.
    if (viewport()->rect().intersects(inputMethodQuery(Qt::ImCursorRectangle).toRect()))
        QTimer::singleShot(0, this, &CodeEditor::ensureCursorVisible);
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

    setCallTipsBackgroundColor(theme.color("panel"));
    setCallTipsForegroundColor(theme.color("muted"));
    setCallTipsHighlightColor(theme.color("keyword"));
    QColor draggable = theme.color("number");
    draggable.setAlpha(60);
    setIndicatorForegroundColor(draggable, DraggableText);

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

    replaceRange(static_cast<long>(head), static_cast<long>(before.size() - tail),
                 QString::fromUtf8(after.mid(head, after.size() - head - tail)));
}

void CodeEditor::replaceRange(long start, long end, const QString& text) {
    const QByteArray bytes = text.toUtf8();
    m_isReplacing = true;
    beginUndoAction();
    SendScintilla(SCI_SETTARGETRANGE, start, end);
    SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(bytes.size()), bytes.constData());
    endUndoAction();
    m_isReplacing = false;
    emit edited();
}

void CodeEditor::forgetUndo() {
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    m_undoBytes = 0;
}

void CodeEditor::applyFix(const std::vector<Replacement>& fix) {
    std::multimap<long, const Replacement*, std::greater<>> lastFirst;
    for (const Replacement& part : fix) {
        const long start = positionOf(part.begin);
        lastFirst.emplace_hint(lastFirst.lower_bound(start), start, &part);
    }
    beginUndoAction();
    for (const auto& [start, part] : lastFirst) {
        replaceRange(start, positionOf(part->end), QString::fromStdString(part->text));
        SendScintilla(SCI_GOTOPOS, start + static_cast<long>(part->text.size()));
    }
    endUndoAction();
}

void CodeEditor::toggleComments() {
    const long from = SendScintilla(SCI_GETSELECTIONSTART);
    const long to = SendScintilla(SCI_GETSELECTIONEND);
    const int last =
        placeOf(std::max(from, to - 1)).first; // a selection that ends at a line's start leaves that line out
    const long start = positionOf(placeOf(from).first, 0);
    replaceRange(start, endOfLine(last),
                 withCommentsToggled(text(static_cast<int>(start), static_cast<int>(endOfLine(last)))));
    SendScintilla(SCI_SETSEL, from == to ? endOfLine(last) : start, endOfLine(last));
}

long CodeEditor::positionOf(int line, qsizetype index) const {
    return SendScintilla(SCI_POSITIONFROMLINE, line) +
           static_cast<long>(text(line).left(index).toUtf8().size());
}

std::pair<int, qsizetype> CodeEditor::placeOf(long position) const {
    const auto line = static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, position));
    return {line, text(static_cast<int>(positionOf(line, 0)), static_cast<int>(position)).size()};
}

QPoint CodeEditor::pointOf(long position) const {
    return {static_cast<int>(SendScintilla(SCI_POINTXFROMPOSITION, 0UL, position)),
            static_cast<int>(SendScintilla(SCI_POINTYFROMPOSITION, 0UL, position))};
}

int CodeEditor::styleAt(long position) const {
    // Scintilla styles only what it has painted.
    if (const long styled = SendScintilla(SCI_GETENDSTYLED); styled <= position)
        SendScintilla(SCI_COLOURISE, positionOf(placeOf(styled).first, 0),
                      endOfLine(placeOf(position).first));
    return static_cast<int>(SendScintilla(SCI_GETSTYLEAT, position));
}

void CodeEditor::markDraggable(long start, long length) {
    SendScintilla(SCI_SETINDICATORCURRENT, DraggableText);
    SendScintilla(SCI_INDICATORCLEARRANGE, 0, this->length());
    SendScintilla(SCI_INDICATORFILLRANGE, start, length);
}

void CodeEditor::focusInEvent(QFocusEvent* event) {
    m_isPassedThrough = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QsciScintilla::focusInEvent(event);
}

bool CodeEditor::focusNextPrevChild(bool isNext) {
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): QScintilla's own keeps every Tab
    return (m_isPassedThrough || isReadOnly()) && QAbstractScrollArea::focusNextPrevChild(isNext);
}

void CodeEditor::paintEvent(QPaintEvent* event) {
    QsciScintilla::paintEvent(event);
    emit painted();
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

void CodeEditor::indentAfter(int character) {
    if (character != '\n' && character != '{' && character != '}' && character != ':') return;
    constexpr int linesLookedAt = 300;
    const int line = placeOf(caret()).first;
    const QString nearby = text(static_cast<int>(positionOf(std::max(line - linesLookedAt, 0), 0)),
                                static_cast<int>(endOfLine(line)));
    const auto columns = indentationAfter(QChar(character), nearby.split('\n'));
    if (!columns) return;
    setIndentation(line, *columns);
    if (character == '\n') moveCaret(SendScintilla(SCI_GETLINEINDENTPOSITION, line));
}

void CodeEditor::fitLineNumbers() {
    setMarginWidth(Numbers, QString::number(std::max(lines(), 100)) + '0');
}

} // namespace cuaderno
