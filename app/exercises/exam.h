// A program to be judged, and the verdict on it.
#pragma once

#include "course/course.h"
#include "session/program.h"
#include "session/recording.h"

namespace cuaderno {

struct Exam {
    Program program;
    Program check;
    /// Whether the verdict should have the picture of its first failure.
    bool wantsPicture = false;
    /// A mark needs no more, while a learner is told of every trial.
    bool endsAtFirstFailure = false;
};

/// The page's program with `text` as its main file.
Result<Program> programOf(const Page& page, const QString& text);
Result<Exam> examOf(const Exercise& exercise, const QString& text);

/// Where a failure can be seen.
struct Evidence {
    /// It ends at the frame that shows the failure.
    Recording recording;
    Layer overlay = Layer::Game;
};

struct Trial {
    QString title;
    /// What the exercise asks for, as against what must go on working.
    bool isGoal = false;
    bool passed = false;
    /// What was expected, and what happened.
    QString failure{};
    std::optional<Evidence> evidence{};
};

struct Verdict {
    /// What kept the trials from being run, or from being finished.
    enum class Obstacle : std::uint8_t { None, ProgramDoesNotBuild, CheckDoesNotBuild, CheckStopped, NoRoom };

    QList<Trial> trials{};
    Obstacle obstacle = Obstacle::None;
    QString cause{};
    std::optional<Frame> picture{};

    bool passed() const { return obstacle == Obstacle::None && !firstFailure(); }
    /// A check that could not do its job says nothing about the code.
    bool judgesTheCode() const {
        return obstacle == Obstacle::None || obstacle == Obstacle::ProgramDoesNotBuild;
    }
    /// Null if no trial failed.
    const Trial* firstFailure() const;
    /// A short name for why it did not pass, the same for all who fail alike, and the detail.
    QString headline() const;
    QString detail() const;
};

} // namespace cuaderno
