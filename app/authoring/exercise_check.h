// Proves that each exercise's check tells right from wrong.
#pragma once

#include "course/course.h"

namespace cuaderno {

struct Findings {
    QList<FileProblem> problems;
    /// What each attempt that should fail is told, for an author to read over.
    QList<FileProblem> messages;
};

/// Blocks until it is done.
Findings checkExercises(const Course& course, const QList<const Exercise*>& exercises);

} // namespace cuaderno
