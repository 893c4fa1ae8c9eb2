// A class's marks as web pages: the grid, the commonest failures, and a page for each learner.
#pragma once

#include "exercises/grades.h"
#include "site/site.h"

namespace cuaderno {

SiteFiles buildGradeReport(const Course& course, const Grades& grades);

} // namespace cuaderno
