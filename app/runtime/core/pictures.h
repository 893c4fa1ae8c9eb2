// The learner's own PNG files, as sprites.
#pragma once

#include "protocol/messages.h"
#include "runtime/core/sheet.h"

namespace cuaderno::runtime {

/// They must outlive the run.
void usePictures(const std::vector<File>& files);

/// Ends the program if there is no such file, or if it cannot be used.
const Sprite& pictureNamed(std::string_view name);

} // namespace cuaderno::runtime
