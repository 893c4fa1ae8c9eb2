// A seed and what the player did: all that a run depends on besides its program. The text form is in
// docs/commands.md.
#pragma once

#include "files/file_problem.h"
#include "protocol/input.h"

#include <vector>

namespace cuaderno {

struct Recording {
    std::uint32_t seed = 1;
    /// In order of frame.
    std::vector<InputEvent> events{};

    /// The frame at which it was saved, if it says.
    std::optional<int> end{};

    /// What sliders have been moved to: the `set` events from before the first frame.
    std::vector<InputEvent> choices() const;
    void replaceChoices(const std::vector<InputEvent>& choices);

    /// How many frames it plays for as a demo: a little past its last event, and never only a glimpse.
    int demoLength() const;
    bool operator==(const Recording&) const = default;
};

/// `path` is only for naming the place of a mistake.
Result<Recording> parseRecording(const QString& text, const QString& path);
Result<Recording> loadRecording(const QString& path);
QString formatRecording(const Recording& recording);

} // namespace cuaderno
