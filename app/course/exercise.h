// The files of an exercise's folder. lessons/README.md describes them.
#pragma once

#include "course/course.h"

namespace cuaderno {

/// What a page's editor starts with.
Result<QString> starterOf(const Page& page);

/// The programs that `cuaderno check` tries on an exercise's check. None of them goes to learners in a pack.
enum class Attempt : std::uint8_t { Solution, OtherSolution, Cheat };
inline constexpr std::array attemptKinds{Attempt::Solution, Attempt::OtherSolution, Attempt::Cheat};

/// Each is a whole program or a patch to the starter.
QStringList filesOf(const Course& course, const Exercise& exercise, Attempt kind);
/// How such a file's name starts.
QString stemOf(Attempt kind);
Result<QString> textOfAttempt(const Exercise& exercise, const QString& file);

/// Nothing in a course that was packed without solutions.
std::optional<QString> solutionOf(const Course& course, const Exercise& exercise);

} // namespace cuaderno
