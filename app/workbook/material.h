// All that the course gives a page to run.
#pragma once

#include "course/course.h"
#include "session/program.h"
#include "session/recording.h"

namespace cuaderno {

struct Material {
    /// Its main file is the page's starter.
    Program program;
    std::optional<Recording> demo;
    bool operator==(const Material&) const = default;
};

Result<Material> materialOf(const Page& page);

} // namespace cuaderno
