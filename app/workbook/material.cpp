#include "workbook/material.h"

#include "course/exercise.h"
#include "exercises/exam.h"

namespace cuaderno {

Result<Material> materialOf(const Page& page) {
    const auto program = starterOf(page).and_then(std::bind_front(programOf, page));
    if (!program) return tl::unexpected(program.error());
    const QString demoFile = demoFileOf(page.programFile);
    if (!QFileInfo::exists(demoFile)) return Material{*program, std::nullopt};
    return loadRecording(demoFile).map([&](const Recording& demo) { return Material{*program, demo}; });
}

} // namespace cuaderno
