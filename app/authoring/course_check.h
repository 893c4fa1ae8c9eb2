// Finds everything in a course that would fail a learner.
#pragma once

#include "authoring/exercise_check.h"

namespace cuaderno {

/// Resolves every link, paints every figure, plays every demo and proves every exercise, in these chapters.
/// Blocks until it is done.
Findings checkCourse(const Course& course, const QList<const Chapter*>& chapters);

} // namespace cuaderno
