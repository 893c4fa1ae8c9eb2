// A frame as an exercise's check sees it, on its way from the game's process to the judge's.
#pragma once

#include "runtime/core/scene.h"

#include <comprobar.h>

#include <optional>

namespace cuaderno::runtime {

std::string encodeSight(const Scene& scene);
/// Any bytes are safe to pass.
std::optional<Fotograma> decodeSight(std::string_view bytes);

} // namespace cuaderno::runtime
