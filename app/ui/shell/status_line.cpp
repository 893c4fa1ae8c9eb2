#include "ui/shell/status_line.h"

namespace cuaderno {
namespace {

using Tone = GameNotice::Tone;

std::pair<Tone, QString> buildStateOf(const Workbook& workbook) {
    const Session& session = workbook.playback().session();
    if (workbook.hasEditsToRun() && !workbook.runsOnEdit())
        return {Tone::Hint, StatusLine::tr("○ Press Ctrl+R to run your changes")};
    if (workbook.isBlank()) return {Tone::Hint, StatusLine::tr("○ Waiting for your program")};
    if (workbook.programProblem()) return {Tone::Trouble, StatusLine::tr("✕ Your code has a problem")};
    if (session.isBuilding()) return {Tone::Hint, StatusLine::tr("○ Compiling…")};
    if (workbook.lacksAbsentFile()) return {Tone::Hint, StatusLine::tr("○ Waiting for your folder")};
    if (isFault(session.latest().status) && workbook.pacer().isTyping())
        return {Tone::Hint, StatusLine::tr("○ Typing…")};
    if (isFault(session.latest().status)) return {Tone::Trouble, StatusLine::tr("✕ Your code has a problem")};
    return {Tone::News, StatusLine::tr("● Up to date with your code")};
}

} // namespace

StatusLine::StatusLine(const Workbook& workbook) : m_workbook(workbook) {
    setSizeGripEnabled(false);
    addPermanentWidget(m_build);
    addPermanentWidget(m_saved, 1);
    addPermanentWidget(m_place);
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setTone(*m_place, Tone::Hint);
    connect(&workbook, &Workbook::changed, this, &StatusLine::refresh);
    connect(&workbook.playback(), &Playback::changed, this, &StatusLine::refresh);
    refresh();
}

void StatusLine::refresh() {
    const auto [tone, text] = buildStateOf(m_workbook);
    setTone(*m_build, tone);
    m_build->present(text);

    const bool isUnsaved = m_workbook.fileProblem() && !m_workbook.isAllSaved();
    setTone(*m_saved, isUnsaved ? Tone::Trouble : Tone::Hint);
    if (m_workbook.isReadOnly())
        m_saved->setText(tr("Read only"));
    else
        m_saved->setText(isUnsaved ? tr("Not saved") : tr("Saved"));
    const Session& session = m_workbook.playback().session();
    m_place->present(tr("Seed %1 · frame %2").arg(session.recording().seed).arg(session.shown().frame));
}

} // namespace cuaderno
