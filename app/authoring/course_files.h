// The files that make up a course, and copies of it.
#pragma once

#include "course/course.h"

#include <QSet>

namespace cuaderno {

/// All that a learner needs: the manifest, and whatever it leads to.
QSet<QString> filesForLearners(const Course& course);
/// The solutions, and the other attempts that prove each check.
QSet<QString> filesForTeachers(const Course& course);

enum class Solutions : std::uint8_t { Included, LeftOut };

// Each refuses a folder that has anything in it.
Result<void> copyCourse(const Course& course, const QString& folder, Solutions solutions);
Result<void> startCourse(const QString& folder);

} // namespace cuaderno
