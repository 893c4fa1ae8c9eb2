// The one thing that the learner most needs to be told about the game on show.
#pragma once

#include "workbook/workbook.h"

namespace cuaderno {

struct GameNotice {
    enum class Tone : std::uint8_t { Hint, News, Trouble };
    enum class Offer : std::uint8_t { None, Restart, SeekDifference };

    Tone tone = Tone::Hint;
    QString text{};
    Offer offer = Offer::None;
    bool operator==(const GameNotice&) const = default;
};

/// `hasControls` is whether keys would reach the game.
GameNotice noticeFor(const Workbook& workbook, bool hasControls);

/// Minutes, seconds and tenths: "1:07.4".
QString timeOfFrame(int frame);

} // namespace cuaderno
