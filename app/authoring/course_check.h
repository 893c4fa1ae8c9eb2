// Finds everything in a course that would fail a learner.
#pragma once

#include "course/course.h"

namespace cuaderno {

/// Resolves every link, paints every figure and plays every demo. Blocks until it is done.
QList<FileProblem> checkCourse(const Course& course);

} // namespace cuaderno
