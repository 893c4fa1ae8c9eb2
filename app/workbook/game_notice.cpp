#include "workbook/game_notice.h"

namespace cuaderno {
namespace {

using Tone = GameNotice::Tone;
using Offer = GameNotice::Offer;

QString textOfEarlyEnd(bool failed, bool isOfSliders) {
    if (isOfSliders)
        return failed ? QObject::tr("With the new setting the game fails at %1, and you were at %2. Your "
                                    "moves are kept.")
                      : QObject::tr("With the new setting the game ends at %1, and you were at %2. Your "
                                    "moves are kept.");
    return failed ? QObject::tr(
                        "With the new code the game fails at %1, and you were at %2. Your moves are kept.")
                  : QObject::tr(
                        "With the new code the game ends at %1, and you were at %2. Your moves are kept.");
}

GameNotice noticeOfEnd(const Workbook& workbook) {
    const Playback& playback = workbook.playback();
    const RunState& run = playback.session().shown();
    const bool failed = isFault(run.status);
    if (playback.stoppedEarly())
        return {failed ? Tone::Trouble : Tone::News,
                textOfEarlyEnd(failed, workbook.comparison().isOfSlidersOnly())
                    .arg(timeOfFrame(run.frame), timeOfFrame(playback.moment())),
                Offer::Restart};
    // It is the likely cause, and may be far down the list of problems.
    const auto missing = std::ranges::find(run.diagnostics, "missing-asset", &Diagnostic::id);
    if (missing != run.diagnostics.end() && !missing->arguments.empty())
        return {Tone::Trouble,
                QObject::tr("The program has stopped, and did not find “%1”. Add it with “File → Add "
                            "pictures, sounds or data”.")
                    .arg(QString::fromStdString(missing->arguments.front()).left(60)),
                Offer::Restart};
    if (failed)
        return {
            Tone::Trouble,
            QObject::tr("The game failed at frame %1. Fix it and it will go on from here.").arg(run.frame),
            Offer::Restart};
    return {Tone::News, QObject::tr("The program has ended."), Offer::Restart};
}

GameNotice noticeOfSameness(Comparison::Verdict verdict) {
    if (verdict == Comparison::Verdict::SameFrame)
        return {Tone::News, QObject::tr("Your change does not show in this frame."), Offer::SeekDifference};
    if (verdict == Comparison::Verdict::Searching)
        return {Tone::News, QObject::tr("Looking for the first frame that changes…")};
    return {Tone::News, QObject::tr("With these moves, the whole game looks as it did before.")};
}

GameNotice hintFor(const Playback& playback, bool hasControls) {
    if (playback.isDemo())
        return {.text = QObject::tr("This is a demo. Click the game or press F5 to play it yourself.")};
    if (playback.moment() < playback.length() && !playback.isLive())
        return {.text = QObject::tr("You are in the past. Click the game to play on from here.")};
    if (!playback.isPlaying()) return {.text = QObject::tr("Paused. Click the game to go on.")};
    if (!hasControls) return {.text = QObject::tr("Click the game to take the controls.")};
    if (playback.session().shown().typing)
        return {Tone::News, QObject::tr("The program is waiting for you to type a line and press Enter.")};
    return {.text = QObject::tr("You are playing. Click the code to pause and change it.")};
}

} // namespace

GameNotice noticeFor(const Workbook& workbook, bool hasControls) {
    const Playback& playback = workbook.playback();
    const Session& session = playback.session();
    if (const auto reached = playback.replayProgress())
        return {
            Tone::News,
            QObject::tr("Replaying your moves: %1%").arg(100LL * *reached / std::max(session.target(), 1)),
            Offer::Restart};
    if (workbook.isBlank())
        return {Tone::News, QObject::tr("Paste or type a program in the editor, and it will play here.")};
    if (workbook.lacksAbsentFile())
        return {Tone::News,
                QObject::tr(
                    "The game needs a file from your folder. Plug in the stick or connect to the network.")};
    if (workbook.isGameStale() && workbook.pacer().isTyping())
        return {.text = QObject::tr("While you type, this is the last version that worked.")};
    if (workbook.isGameStale())
        return {Tone::Trouble,
                session.shown().picture
                    ? QObject::tr("Your code has a problem. This is the last version that worked.")
                    : QObject::tr("Your code has a problem. The game will start when you fix it.")};
    if (!session.shown().picture) return {.text = QObject::tr("Getting the game ready…")};
    if (isFault(session.shown().status)) return noticeOfEnd(workbook);
    if (workbook.comparison().verdict() != Comparison::Verdict::None)
        return noticeOfSameness(workbook.comparison().verdict());
    if (session.shown().status == Status::Finished) return noticeOfEnd(workbook);
    if (playback.isLooping())
        return {Tone::News, QObject::tr("Looping the last seconds. Change the code and watch.")};
    if (playback.isRecapping())
        return {Tone::News, workbook.comparison().isOfSlidersOnly()
                                ? QObject::tr("Replaying your moves with the new setting")
                                : QObject::tr("Replaying your moves with the new code")};
    return hintFor(playback, hasControls);
}

QString timeOfFrame(int frame) {
    const int tenths = frame * 10 / framesPerSecond;
    return QString::asprintf("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
}

} // namespace cuaderno
